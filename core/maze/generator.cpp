#include "core/maze/generator.h"

#include "core/maze/generators/generators.h"

namespace {

enum class Canvas : quint8 { AnyShape, WalledRectangle, OpenRoom };

struct Generator
{
    const char *key;
    void (*carve)(Carver, Random);
    Canvas canvas;
};

/// In the order of Algorithm.
constexpr std::array generators{
    Generator{"backtracker", carveBacktracker, Canvas::AnyShape},
    Generator{"hunt-and-kill", carveHuntAndKill, Canvas::AnyShape},
    Generator{"growing-tree", carveGrowingTree, Canvas::AnyShape},
    Generator{"prim", carvePrim, Canvas::AnyShape},
    Generator{"kruskal", carveKruskal, Canvas::AnyShape},
    Generator{"wilson", carveWilson, Canvas::AnyShape},
    Generator{"eller", carveEller, Canvas::WalledRectangle},
    Generator{"division", carveDivision, Canvas::OpenRoom},
    Generator{"sidewinder", carveSidewinder, Canvas::WalledRectangle},
    Generator{"binary-tree", carveBinaryTree, Canvas::WalledRectangle},
};

const Generator &generatorOf(Algorithm algorithm)
{
    return generators.at(size_t(algorithm));
}

Grid blankGridFor(const Recipe &recipe)
{
    return generatorOf(recipe.algorithm).canvas == Canvas::OpenRoom
               ? Grid::room(recipe.rows, recipe.columns)
               : Grid(recipe.rows, recipe.columns);
}

/// A perfect maze takes about one edit a cell, and up to about a third of cells are dead ends.
int expectedEdits(const Grid &grid, const Recipe &recipe)
{
    return grid.cellCount() + grid.cellCount() / 300 * recipe.loops;
}

Grid carved(Grid grid, const Recipe &recipe, Progress &progress,
            std::vector<WallEdit> *edits = nullptr)
{
    Witness witness(progress, expectedEdits(grid, recipe), edits);
    const Carver carver(grid, witness);
    generatorOf(recipe.algorithm).carve(carver, Random(recipe.seed, Random::Stream::Walls));
    // The inverted seed gives the loops numbers of their own.
    if (recipe.loops > 0)
        openDeadEnds(carver, Random(~recipe.seed, Random::Stream::Walls), recipe.loops);
    return grid;
}

} // namespace

QStringList algorithmKeys()
{
    QStringList keys;
    for (const Generator &generator : generators)
        keys.append(QString::fromLatin1(generator.key));
    return keys;
}

bool followsShapes(Algorithm algorithm)
{
    return generatorOf(algorithm).canvas == Canvas::AnyShape;
}

Maze generateMaze(const Recipe &recipe, Progress &progress)
{
    Grid grid = carved(blankGridFor(recipe), recipe, progress);
    const Cell start = grid.cellAt(0, 0);
    const Cell goal = grid.cellAt(recipe.rows - 1, recipe.columns - 1);
    return {std::move(grid), start, {goal}};
}

Grid carveShape(Grid shape, const Recipe &recipe, Progress &progress)
{
    if (firstFreeCell(shape) == noCell)
        return shape;
    Recipe fitting = recipe;
    if (!followsShapes(recipe.algorithm))
        fitting.algorithm = Algorithm::Backtracker;
    return carved(std::move(shape), fitting, progress);
}

Growth recordGrowth(const Recipe &recipe, Progress &progress)
{
    return recordGrowth(blankGridFor(recipe), recipe, progress);
}

Growth recordGrowth(Grid shape, const Recipe &recipe, Progress &progress)
{
    Growth growth{std::move(shape), {}};
    growth.edits.reserve(expectedEdits(growth.before, recipe));
    carved(growth.before, recipe, progress, &growth.edits);
    return growth;
}
