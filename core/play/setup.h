#pragma once

#include "core/maze/generator.h"
#include "core/maze/seed.h"

enum class Game : quint8 { Maze, Snake };

/// Everything that is decided before the first input.
///
/// Game codes and records leave out a value that has its default, so the defaults never change.
struct Setup
{
    Game game = Game::Maze;
    int rows = 15;
    int columns = 22;
    Seed seed;

    Algorithm algorithm = Algorithm::Backtracker;
    int loops = 0; ///< The percentage of dead ends that are opened up.

    bool fog = false;
    int gems = 0;
    bool daily = false; ///< The seed is a date, as in 20270102.

    int stepMs = 150;
    int goal = 100; ///< Points that win; 0 to fill the board.

    bool operator==(const Setup &) const = default;
};
