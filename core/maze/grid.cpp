#include "core/maze/grid.h"

#include <algorithm>

Grid::Grid(int rows, int columns)
    : m_rows(rows)
    , m_columns(columns)
    , m_steps{-stride(), 1, stride(), -1}
    , m_cells(size_t(rows + 2) * stride(), solidBit)
{
    for (int row = 0; row < rows; ++row)
        std::fill_n(&m_cells[cellAt(row, 0)], columns, 0);
}

Grid Grid::room(int rows, int columns)
{
    Grid grid(rows, columns);
    grid.openAll();
    return grid;
}

int Grid::deadEnds() const
{
    int count = 0;
    for (const quint8 cell : m_cells) {
        const quint8 ways = cell & passageBits;
        count += int(ways != 0) & int((ways & (ways - 1)) == 0);
    }
    return count;
}

void Grid::openAll()
{
    for (Cell cell = cellAt(0, 0); cell <= cellAt(m_rows - 1, m_columns - 1); ++cell) {
        if (isSolid(cell))
            continue;
        for (const Direction direction : allDirections)
            m_cells[cell] |= isSolid(neighbour(cell, direction)) ? 0 : bitOf(direction);
    }
}
