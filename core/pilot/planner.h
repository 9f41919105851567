#pragma once

#include "core/pilot/forecast.h"

/// A trip along the lanes to a food, for a first snake that lies along them. It weighs the steps
/// to this food against the steps to wherever the next may fall.
///
/// If there is no food that can be eaten, the trip is one step long.
Forecast::Trip planTrip(const Round &round, const Lanes &lanes);
