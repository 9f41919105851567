#include "core/maze/generators/generators.h"

// Dead ends are taken in random order, so a higher percentage only adds to a lower one's openings.
void openDeadEnds(Carver carver, Random random, int percent)
{
    const Grid &grid = carver.grid();
    const auto innerWalls = [&](Cell cell) {
        return carver.carvedSides(cell) & ~grid.passages(cell);
    };

    std::vector<Cell> deadEnds;
    for (Cell cell = 0; cell < grid.indexCount(); ++cell) {
        if (grid.isDeadEnd(cell) && innerWalls(cell) != 0)
            random.shuffleIn(deadEnds, cell);
        carver.keepAlive();
    }

    qint64 toRemove = (qint64(deadEnds.size()) * percent + 50) / 100;
    for (const Cell cell : deadEnds) {
        if (toRemove <= 0)
            return;
        if (!grid.isDeadEnd(cell))
            continue;
        const Direction side = randomSide(innerWalls(cell), random);
        toRemove -= grid.isDeadEnd(carver.neighbour(cell, side)) ? 2 : 1;
        carver.open(cell, side);
    }
}
