#pragma once

#include "core/maze/maze.h"
#include "core/progress.h"

#include <QImage>
#include <QTransform>

#include <optional>

struct LatticeReading
{
    Maze maze;
    /// From the board, where a cell's centre is (column + 0.5, row + 0.5), to the picture's pixels.
    /// It may be projective.
    QTransform toPixels;
};

/// Nothing if the picture is not surely one whole maze on a square lattice. Throws Refusal if it is
/// a weave.
std::optional<LatticeReading> readLattice(const QImage &picture, Progress &progress);
