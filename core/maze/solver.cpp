#include "core/maze/solver.h"

#include <algorithm>
#include <queue>

std::optional<Route> shortestRoute(const Grid &grid, Cell from, const std::vector<Cell> &goals,
                                   Progress &progress)
{
    constexpr quint8 arrivalBits = 0x03;
    constexpr quint8 reachedBit = 0x04;
    constexpr quint8 goalBit = 0x08;

    std::vector<quint8> notes(grid.indexCount());
    for (const Cell goal : goals)
        notes[goal] = goalBit;
    notes[from] |= reachedBit;

    std::queue<Cell> frontier({from});
    for (int searched = 1; !frontier.empty(); ++searched, frontier.pop()) {
        Cell cell = frontier.front();
        if (notes[cell] & goalBit) {
            Route route;
            for (; cell != from; cell = grid.neighbour(cell, opposite(route.back())))
                route.push_back(Direction(notes[cell] & arrivalBits));
            std::reverse(route.begin(), route.end());
            return route;
        }
        for (const Direction direction : allDirections) {
            const Cell next = grid.neighbour(cell, direction);
            if (grid.isOpen(cell, direction) && !(notes[next] & reachedBit)) {
                notes[next] |= reachedBit | quint8(direction);
                frontier.push(next);
            }
        }
        if (searched % 65536 == 0)
            progress.report(searched, grid.cellCount());
    }
    return std::nullopt;
}
