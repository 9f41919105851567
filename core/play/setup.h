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

    int stepMs = 150;
    int goal = 100; ///< Points that win; 0 to fill the board.

    Recipe recipe() const { return {rows, columns, seed.number()}; }

    bool operator==(const Setup &) const = default;
};
