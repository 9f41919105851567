#include "core/maze/generators/generators.h"

// From each cell outside the maze, wander at random until the maze is met, then carve that walk
// without its loops. Every possible maze is equally likely.
void carveWilson(Carver carver, Random random)
{
    const Grid &grid = carver.grid();
    const Cell root = randomFreeCell(grid, random);
    const auto isInMaze = [&](Cell cell) { return carver.isCarved(cell) || cell == root; };

    for (Cell start = 0; start < grid.indexCount(); ++start) {
        carver.keepAlive();
        if (grid.isSolid(start) || isInMaze(start))
            continue;

        // A cell notes only the side that it was last left by, which is what erases the loops.
        Cell end = start;
        while (!isInMaze(end)) {
            const int side = random.bits(2);
            carver.setNote(end, side);
            if (const Cell next = carver.neighbour(end, Direction(side)); !grid.isSolid(next))
                end = next;
            carver.keepAlive();
        }

        for (Cell cell = start; cell != end;) {
            const auto side = Direction(carver.note(cell));
            carver.setNote(cell, 0);
            cell = carver.open(cell, side);
        }
    }
}
