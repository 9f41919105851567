#include "core/maze/generators/generators.h"

// Walk to a random untouched neighbour for as long as there is one, then back up until there is.
void carveBacktracker(Grid &grid, Cell start, Random random, Progress &progress)
{
    std::vector<Direction> wayBack;
    Cell cell = start;
    for (int carved = 1;;) {
        std::array<Direction, 4> choices{};
        int count = 0;
        for (const Direction direction : allDirections) {
            if (grid.bytes()[grid.neighbour(cell, direction)] == 0)
                choices[count++] = direction;
        }
        if (count > 0) {
            const Direction direction = choices[random.below(count)];
            grid.open(cell, direction);
            cell = grid.neighbour(cell, direction);
            wayBack.push_back(opposite(direction));
            if (++carved % 65536 == 0)
                progress.report(carved, grid.cellCount());
        } else if (wayBack.empty()) {
            return;
        } else {
            cell = grid.neighbour(cell, wayBack.back());
            wayBack.pop_back();
        }
    }
}
