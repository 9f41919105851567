#include "core/maze/generators/generators.h"
#include "core/maze/generators/regions.h"
#include "core/maze/generators/shuffledlist.h"

#include <span>

namespace {

/// A wall's two cells. On squares, as on a chessboard, one is black and the other white.
struct Parting
{
    Cell black;
    Cell white;
};

Parting partingOf(const Mesh & /*mesh*/, Cell cell, Cell next)
{
    return {cell, next};
}

Parting partingOf(const Grid &grid, Cell cell, Cell next)
{
    const QPoint place = grid.position(cell);
    const Cell black = cell + ((place.x() ^ place.y()) & 1) * (next - cell);
    return {black, cell + next - black};
}

/// The entries in Regions that stand for the two cells.
std::array<int, 2> entriesOf(const Mesh & /*mesh*/, Parting wall)
{
    return {wall.black, wall.white};
}

/// Only black cells have an entry, which halves the memory. A white one belongs with any that it
/// has a passage to. While it has none, both entries are the same.
std::array<int, 2> entriesOf(const Grid &grid, Parting wall)
{
    const unsigned ways = grid.passages(wall.white);
    constexpr unsigned lastSide =
        1U << (Grid::sideCount - 1); // Spares a branch where there is no way.
    const Cell beyond = grid.neighbour(wall.white, Side(std::countr_zero(ways | lastSide)));
    return {wall.black >> 1, (wall.black + int(ways != 0) * (beyond - wall.black)) >> 1};
}

} // namespace

// Go through all the walls in random order, and open each that parts two separate regions.
template<typename Layout>
void carveKruskal(Carver<Layout> carver, Random random)
{
    constexpr unsigned sides = Layout::laterSides.size();
    const Layout &layout = carver.layout();
    ShuffledList walls(sides * layout.indexCount(), random);
    for (Cell cell = 0; cell < layout.indexCount(); ++cell) {
        for (unsigned side = 0; side < sides; ++side) {
            const Cell next = carver.neighbour(cell, Layout::laterSides[side]);
            if (next > cell && carver.isUntouched(cell) && carver.isUntouched(next))
                walls.add(int(cell * sides + side));
        }
        carver.keepAlive();
    }
    walls.settle();
    const auto wallAt = [&](int index) {
        const auto number = unsigned(walls[index]);
        return std::pair(Cell(number / sides), Layout::laterSides[number % sides]);
    };

    // A large maze waits mostly for memory, so the walls go in batches that fetch theirs together.
    Regions regions(std::is_same_v<Layout, Grid> ? layout.indexCount() / 2 + 1
                                                 : layout.indexCount());
    std::array<Parting, 128> batch{};
    std::array<int, 2 * batch.size()> expected{};
    for (int first = 0; first < walls.size(); first += int(batch.size())) {
        const int count = qMin(int(batch.size()), walls.size() - first);
        for (int i = 0; i < count; ++i) {
            const auto [cell, side] = wallAt(first + i);
            batch[i] = partingOf(layout, cell, carver.neighbour(cell, side));
            prefetch(layout.bytes() + batch[i].black);
            prefetch(layout.bytes() + batch[i].white);
        }
        for (int i = 0; i < count; ++i)
            std::ranges::copy(entriesOf(layout, batch[i]), &expected[2 * size_t(i)]);
        regions.expect(std::span(expected).first(2 * size_t(count)));
        for (int i = 0; i < count; ++i) {
            const auto [one, other] = entriesOf(layout, batch[i]);
            if (const auto [cell, side] = wallAt(first + i);
                one == other || regions.merge(one, other))
                carver.open(cell, side);
            carver.keepAlive();
        }
    }
}

template void carveKruskal(Carver<Grid>, Random);
template void carveKruskal(Carver<Mesh>, Random);
