#pragma once

#include "core/maze/generators/carver.h"
#include "core/maze/generators/choices.h"

// Each makes a perfect maze: exactly one route joins any two cells. A seed gives the same maze for
// ever, so the way that each one uses random numbers must never change.

void carveBacktracker(Carver carver, Random random);
void carveHuntAndKill(Carver carver, Random random);
void carveGrowingTree(Carver carver, Random random);
void carvePrim(Carver carver, Random random);
void carveKruskal(Carver carver, Random random);
void carveWilson(Carver carver, Random random);
void carveEller(Carver carver, Random random);
void carveDivision(Carver carver, Random random);
void carveSidewinder(Carver carver, Random random);
void carveBinaryTree(Carver carver, Random random);

/// Adds loops to a maze, until that share of its dead ends is gone.
void openDeadEnds(Carver carver, Random random, int percent);
