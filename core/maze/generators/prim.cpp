#include "core/maze/generators/generators.h"

#include <bit>

// The frontier is every cell beside the maze. Join a random one to a random neighbour in the maze,
// and add its untouched neighbours to the frontier.
void carvePrim(Carver carver, Random random)
{
    constexpr int inFrontier = 1;
    std::vector<Cell> frontier;
    const auto extendFrontier = [&](Cell cell) {
        for (unsigned sides = carver.untouchedSides(cell); sides != 0; sides &= sides - 1) {
            const Cell next = carver.neighbour(cell, Direction(std::countr_zero(sides)));
            carver.setNote(next, inFrontier);
            frontier.push_back(next);
        }
    };

    // A cell is known to be in the maze by its passages, so the maze starts as a pair.
    const Cell start = randomFreeCell(carver.grid(), random);
    if (const int sides = carver.untouchedSides(start))
        extendFrontier(carver.open(start, randomSide(sides, random)));
    extendFrontier(start);

    while (!frontier.empty()) {
        const Cell cell = takeUnordered(frontier, random.below(int(frontier.size())));
        carver.setNote(cell, 0);
        carver.open(cell, randomSide(carver.carvedSides(cell), random));
        extendFrontier(cell);
    }
}
