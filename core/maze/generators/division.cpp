#include "core/maze/generators/generators.h"

namespace {

/// A rectangle with no wall inside.
struct Chamber
{
    Cell topLeft;
    int height;
    int width;
};

} // namespace

// Start from an open room. Build a wall with one door across its longer side, and do the same to
// the chambers on both sides, until only corridors are left.
void carveDivision(Carver carver, Random random)
{
    const Grid &grid = carver.grid();
    std::vector<Chamber> waiting;
    const auto divideLater = [&](Chamber chamber) {
        if (chamber.height > 1 && chamber.width > 1)
            waiting.push_back(chamber);
    };
    const auto buildWall = [&](Cell cell, Direction side, Direction along, int length) {
        const int door = random.below(length);
        for (int place = 0; place < length; ++place, cell = carver.neighbour(cell, along)) {
            if (place != door)
                carver.close(cell, side);
        }
    };

    const int rowStep = grid.neighbour(0, Direction::Down);
    divideLater({grid.cellAt(0, 0), grid.rows(), grid.columns()});
    while (!waiting.empty()) {
        const auto [topLeft, height, width] = waiting.back();
        waiting.pop_back();
        if (height > width || (height == width && random.coin())) {
            const int above = 1 + random.below(height - 1);
            buildWall(topLeft + above * rowStep, Direction::Up, Direction::Right, width);
            divideLater({topLeft + above * rowStep, height - above, width});
            divideLater({topLeft, above, width});
        } else {
            const int left = 1 + random.below(width - 1);
            buildWall(topLeft + left, Direction::Left, Direction::Down, height);
            divideLater({topLeft + left, height, width - left});
            divideLater({topLeft, height, left});
        }
    }
}
