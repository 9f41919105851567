#pragma once

#include "core/board/grid.h"
#include "core/board/lattice.h"

#include <span>

/// What a tiling is asked for: about as many cells as these squares have, in about their shape.
struct TilingOrder
{
    int rows = 0;
    int columns = 0;
    quint64 seed = 0;
    /// If there is one, only its floor will be kept, and the lattice's field must be covered.
    const Grid *mask = nullptr;
};

/// Numbers a lattice's cells row by row.
struct RowByRow
{
    int rows;
    int columns;

    Cell operator()(int row, int column) const
    {
        const bool inside = row >= 0 && row < rows && column >= 0 && column < columns;
        return inside ? 1 + row * columns + column : Lattice::outside;
    }
};

struct Tiling
{
    static constexpr int squares = 0;

    const char *key;
    const char *title; ///< To be translated in the context "Option".
    /// Null for squares, which are a Grid.
    Lattice (*lay)(const TilingOrder &);
    bool dependsOnSeed = false;
};

/// A setup names its tiling by its place here.
std::span<const Tiling> allTilings();
