#include "core/maze/solver.h"

#include <algorithm>
#include <bit>

namespace {

/// Breadth-first search: every cell one move away, then every cell two moves away, and so on.
///
/// All that it knows of a cell is in one byte, so a step touches one place in memory: the
/// passages that lead onward, two flags and the way back.
class RouteSearch
{
public:
    RouteSearch(const Grid &grid, const std::vector<Cell> &goals)
        : m_grid(grid)
        , m_notes(grid.indexCount())
    {
        std::transform(grid.bytes(), grid.bytes() + grid.indexCount(), m_notes.begin(),
                       [](quint8 cell) { return quint8(cell & Grid::passageBits); });
        for (const Cell goal : goals)
            m_notes[goal] |= goalBit;
    }

    /// Calls `visit` with each cell, nearest first, until one is a goal. Says whether one was.
    template<typename Visit>
    bool run(Cell from, Progress &progress, Visit visit)
    {
        std::vector<Cell> wave{from};
        std::vector<Cell> nextWave;
        m_notes[from] |= reachedBit;
        for (int searched = 0; !wave.empty(); ++m_distance) {
            for (const Cell cell : wave) {
                visit(cell);
                if (m_notes[cell] & goalBit) {
                    m_goal = cell;
                    return true;
                }
                spread(cell, nextWave);
                if (++searched % cellsPerReport == 0)
                    progress.report(searched, m_grid.cellCount());
            }
            wave.swap(nextWave);
            nextWave.clear();
        }
        return false;
    }

    /// Once run() has found a goal.
    Route route() const
    {
        Route moves(m_distance);
        Cell cell = m_goal;
        for (int move = m_distance - 1; move >= 0; --move) {
            const auto back = Direction(m_notes[cell] >> wayBackShift);
            moves[move] = opposite(back);
            cell = m_grid.neighbour(cell, back);
        }
        return moves;
    }

private:
    static constexpr quint8 goalBit = 0x10;
    static constexpr quint8 reachedBit = 0x20;
    static constexpr int wayBackShift = 6;
    static constexpr int cellsPerReport = 1 << 16;

    void spread(Cell cell, std::vector<Cell> &nextWave)
    {
        for (unsigned ways = m_notes[cell] & Grid::passageBits; ways != 0; ways &= ways - 1) {
            const auto direction = Direction(std::countr_zero(ways));
            const Cell next = m_grid.neighbour(cell, direction);
            quint8 &note = m_notes[next];
            if (note & reachedBit)
                continue;
            // Without the passage that it came by, a corridor cell has just one way to try.
            const Direction back = opposite(direction);
            note = quint8((note & ~bitOf(back)) | reachedBit | int(back) << wayBackShift);
            nextWave.push_back(next);
        }
    }

    const Grid &m_grid;
    std::vector<quint8> m_notes;
    Cell m_goal = noCell;
    int m_distance = 0;
};

} // namespace

std::optional<Route> shortestRoute(const Grid &grid, Cell from, const std::vector<Cell> &goals,
                                   Progress &progress)
{
    RouteSearch search(grid, goals);
    if (!search.run(from, progress, [](Cell) {}))
        return std::nullopt;
    return search.route();
}

std::vector<Cell> searchOrder(const Maze &maze, Progress &progress)
{
    std::vector<Cell> order;
    order.reserve(maze.grid.cellCount());
    RouteSearch(maze.grid, maze.goals).run(maze.start, progress, [&order](Cell cell) {
        order.push_back(cell);
    });
    return order;
}
