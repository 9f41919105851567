#include "core/maze/shape.h"

#include "core/refusal.h"

#include <numeric>

namespace {

constexpr int noPart = -1;

/// The floor, sorted into parts that touch.
struct Parts
{
    explicit Parts(const Grid &grid)
        : partOf(grid.indexCount(), noPart)
    {
        for (Cell first = 0; first < grid.indexCount(); ++first) {
            if (grid.isSolid(first) || partOf[first] != noPart)
                continue;
            const size_t begin = cells.size();
            cells.push_back(first);
            partOf[first] = int(sizes.size());
            for (size_t i = begin; i < cells.size(); ++i) {
                for (const Direction direction : allDirections) {
                    if (const Cell next = grid.neighbour(cells[i], direction);
                        !grid.isSolid(next) && partOf[next] == noPart) {
                        partOf[next] = partOf[first];
                        cells.push_back(next);
                    }
                }
            }
            sizes.push_back(int(cells.size() - begin));
        }
    }

    std::vector<int> partOf;
    std::vector<int> sizes;
    std::vector<Cell> cells;
};

Grid withoutSpecksAndMargin(const Grid &mask)
{
    constexpr int smallestPart = 4;
    const Parts parts(mask);
    const auto isKept = [&](Cell cell) {
        return parts.partOf[cell] != noPart && parts.sizes[parts.partOf[cell]] >= smallestPart;
    };
    QRect bounds;
    for (const Cell cell : parts.cells) {
        if (isKept(cell))
            bounds |= QRect(mask.position(cell), QSize(1, 1));
    }
    if (qMin(bounds.width(), bounds.height()) < Grid::shortestSide)
        throw Refusal(Refusal::tr("The shape has no dark part that is large enough for a maze."));

    Grid grid(bounds.height(), bounds.width());
    for (Cell cell = 0; cell < grid.indexCount(); ++cell) {
        if (!grid.isSolid(cell) && !isKept(mask.cellAt(grid.position(cell) + bounds.topLeft())))
            grid.makeSolid(cell);
    }
    return grid;
}

// All parts spread outwards together. Where two that are still apart first meet, the ways by which
// they came become floor, so the shortest bridges are built first.
void bridgeParts(Grid &grid)
{
    Parts parts(grid);
    std::vector<int> leaders(parts.sizes.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](Cell cell) {
        int part = parts.partOf[cell];
        while (leaders[part] != part)
            part = leaders[part] = leaders[leaders[part]];
        return part;
    };
    std::vector<Cell> cameFrom(grid.indexCount(), noCell);
    const auto pave = [&](Cell cell) {
        for (; grid.isSolid(cell); cell = cameFrom[cell])
            grid.bytes()[cell] = 0;
    };

    for (size_t i = 0; i < parts.cells.size(); ++i) {
        const Cell cell = parts.cells[i];
        for (const Direction direction : allDirections) {
            const Cell next = grid.neighbour(cell, direction);
            if (!grid.bounds().contains(grid.position(next)))
                continue;
            if (parts.partOf[next] == noPart) {
                parts.partOf[next] = parts.partOf[cell];
                cameFrom[next] = cell;
                parts.cells.push_back(next);
            } else if (leaderOf(next) != leaderOf(cell)) {
                leaders[leaderOf(next)] = leaderOf(cell);
                pave(cell);
                pave(next);
            }
        }
    }
}

/// The middle one of the floor cells along an edge of the grid.
Cell middleOfEdge(const Grid &grid, QPoint corner, Direction along)
{
    std::vector<Cell> floor;
    for (QPoint position = corner; grid.bounds().contains(position); position += offsetOf(along)) {
        if (!grid.isSolid(grid.cellAt(position)))
            floor.push_back(grid.cellAt(position));
    }
    return floor[floor.size() / 2];
}

} // namespace

Maze shapeFrom(const Grid &mask)
{
    Maze shape{withoutSpecksAndMargin(mask), noCell, {}};
    Grid &grid = shape.grid;
    bridgeParts(grid);
    const bool tall = grid.rows() > grid.columns() * 6 / 5;
    const Direction along = tall ? Direction::Right : Direction::Down;
    shape.start = middleOfEdge(grid, {}, along);
    shape.goals = {
        middleOfEdge(grid, tall ? grid.bounds().bottomLeft() : grid.bounds().topRight(), along)};
    return shape;
}

bool isOnePiece(const Maze &shape)
{
    return Parts(shape.grid).sizes.size() == 1;
}
