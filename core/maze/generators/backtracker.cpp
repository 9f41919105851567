#include "core/maze/generators/generators.h"

// Walk to a random untouched neighbour for as long as there is one, then back up until there is.
// Each cell on the path notes the way back, so the walk needs no stack.
void carveBacktracker(Carver carver, Random random)
{
    const Cell start = firstFreeCell(carver.grid());
    for (Cell cell = start;;) {
        if (const int sides = carver.untouchedSides(cell)) {
            const Direction side = randomSide(sides, random);
            cell = carver.open(cell, side);
            carver.setNote(cell, int(opposite(side)));
        } else if (cell == start) {
            return;
        } else {
            const auto wayBack = Direction(carver.note(cell));
            carver.setNote(cell, 0);
            cell = carver.neighbour(cell, wayBack);
            carver.keepAlive();
        }
    }
}
