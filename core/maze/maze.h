#pragma once

#include "core/maze/grid.h"

/// A grid with a way in and at least one way out.
struct Maze
{
    Grid grid;
    Cell start = noCell;
    std::vector<Cell> goals;

    bool operator==(const Maze &) const = default;
};
