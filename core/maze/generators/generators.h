#pragma once

#include "core/maze/grid.h"
#include "core/maze/random.h"
#include "core/progress.h"

void carveBacktracker(Grid &grid, Cell start, Random random, Progress &progress);
