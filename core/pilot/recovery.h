#pragma once

#include "core/pilot/lanes.h"

/// A move for a first snake that does not lie along the lanes, as when a person has been steering.
/// It stays alive if it can see how, and joins the lanes when that is safe.
Direction recoveryMove(const Round &round, const Lanes &lanes);
