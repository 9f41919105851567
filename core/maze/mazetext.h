#pragma once

#include "core/maze/solver.h"

#include <QByteArray>

/// `+---+` line art, four characters a cell, with S and G, and a `*` on each cell of the route.
/// A maze of blocks is written as blocks: `#` and `.`.
QByteArray mazeToText(const Maze &maze, const Route &route = {});
