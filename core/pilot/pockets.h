#pragma once

#include "core/pilot/forecast.h"

/// Lengthens the forecast's trip to fill each pocket of free cells that it would shut off, as food
/// that fell there would have to wait for the tail. The new trip stops short if it meets another
/// food, or cannot join the old one again.
void sweepPockets(Forecast &forecast, const Round &round, const Lanes &lanes, Random &random);
