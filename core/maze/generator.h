#pragma once

#include "core/maze/maze.h"
#include "core/progress.h"

/// Everything that decides a generated maze.
struct Recipe
{
    int rows = 0;
    int columns = 0;
    quint64 seed = 0;
};

/// Starts top left and ends bottom right.
Maze generateMaze(const Recipe &recipe, Progress &progress = Progress::unwatched());
