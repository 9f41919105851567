#include "core/maze/generators/generators.h"

// The top row is one corridor. Cut each other row into runs by the toss of a coin, and join each
// run to the row above at one random cell.
void carveSidewinder(Carver carver, Random random)
{
    const Grid &grid = carver.grid();
    for (int row = 0; row < grid.rows(); ++row) {
        const Cell last = grid.cellAt(row, grid.columns() - 1);
        Cell runStart = grid.cellAt(row, 0);
        for (Cell cell = runStart; cell <= last; ++cell) {
            if (cell < last && (row == 0 || random.coin())) {
                carver.open(cell, Direction::Right);
            } else if (row > 0) {
                carver.open(runStart + random.below(cell - runStart + 1), Direction::Up);
                runStart = cell + 1;
            }
        }
    }
}
