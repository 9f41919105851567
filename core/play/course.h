#pragma once

#include "core/maze/solver.h"
#include "core/play/setup.h"

/// The part of a maze game that never changes.
struct Course
{
    Maze maze;
    /// The moves that the player is measured against; nothing if the maze has no route.
    std::optional<int> par;
};

Course makeCourse(const Setup &setup, Progress &progress = Progress::unwatched());
