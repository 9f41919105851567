#include "core/maze/generator.h"

#include "core/maze/cunning/rework.h"
#include "core/maze/generators/generators.h"
#include "core/maze/generators/meshrules.h"
#include "core/maze/shape.h"
#include "core/table.h"

namespace {

const Generator &generatorOf(Algorithm algorithm)
{
    return rowFor(algorithm, generators);
}

Board blankBoard(const Recipe &recipe)
{
    if (const auto lay = allTilings()[recipe.tiling].lay)
        return Mesh(lay({recipe.rows, recipe.columns, recipe.seed}));
    return generatorOf(recipe.algorithm).buildsWalls ? Grid::room(recipe.rows, recipe.columns)
                                                     : Grid(recipe.rows, recipe.columns);
}

Maze blankMaze(const Recipe &recipe)
{
    Maze maze{blankBoard(recipe), noCell, {}};
    maze.start = maze.board.nthCell(0);
    maze.goals = {maze.board.nthCell(maze.board.cellCount() - 1)};
    return maze;
}

Recipe fitForShapes(Recipe recipe)
{
    if (!followsShapes(recipe.algorithm))
        recipe.algorithm = Algorithm::Backtracker;
    return recipe;
}

/// A perfect maze takes about one edit a cell, and up to about a third of cells are dead ends.
int expectedEdits(const Board &board, const Recipe &recipe)
{
    return board.cellCount() + board.cellCount() / 300 * recipe.loops;
}

void carvePerfect(Carver<Grid> carver, const Recipe &recipe)
{
    generatorOf(recipe.algorithm).carveSquares(carver, Random(recipe.seed, Random::Stream::Walls));
}

void carvePerfect(Carver<Mesh> carver, const Recipe &recipe)
{
    generatorOf(recipe.algorithm).carveMesh(carver, Random(recipe.seed, Random::Stream::Walls));
    applyMeshRules(carver, Random(recipe.seed, Random::Stream::Openings));
}

Maze carved(Maze maze, const Recipe &recipe, Progress &progress,
            std::vector<WallEdit> *edits = nullptr)
{
    // Beside the reworking, carving takes no time worth reporting.
    const bool isPlain = recipe.cunning == Cunning::Plain;
    Witness witness(isPlain ? progress : Progress::unwatched(), expectedEdits(maze.board, recipe),
                    edits);
    maze.board.visit([&](auto &layout) {
        if (firstFreeCell(layout) == noCell)
            return;
        const Carver carver(layout, witness);
        carvePerfect(carver, recipe);
        if (!isPlain) {
            rework(carver, maze.start, maze.goals.front(), recipe.cunning,
                   Random(recipe.seed, Random::Stream::Cunning), progress);
        }
        // The inverted seed gives the loops numbers of their own.
        if (recipe.loops > 0)
            openDeadEnds(carver, Random(~recipe.seed, Random::Stream::Walls), recipe.loops);
    });
    return maze;
}

Growth grown(Maze blank, const Recipe &recipe, Progress &progress)
{
    Growth growth{blank.board, {}};
    growth.edits.reserve(expectedEdits(blank.board, recipe));
    carved(std::move(blank), recipe, progress, &growth.edits);
    return growth;
}

} // namespace

QStringList algorithmKeys()
{
    QStringList keys(generators.size());
    for (const Generator &generator : generators)
        keys[int(generator.id)] = QString::fromLatin1(generator.key);
    return keys;
}

bool followsShapes(Algorithm algorithm)
{
    return generatorOf(algorithm).carveMesh != nullptr;
}

Maze generateMaze(const Recipe &recipe, Progress &progress)
{
    return carved(blankMaze(recipe), recipe, progress);
}

std::function<Maze(quint64 seed)> mazesLike(const Recipe &recipe)
{
    return [recipe = recipe, blank = blankMaze(recipe)](quint64 seed) mutable {
        recipe.seed = seed;
        return carved(allTilings()[recipe.tiling].dependsOnSeed ? blankMaze(recipe) : blank, recipe,
                      Progress::unwatched());
    };
}

Maze carveShape(const Maze &shape, const Recipe &recipe, Progress &progress)
{
    return carved(tiledShape(shape, recipe.tiling, recipe.seed), fitForShapes(recipe), progress);
}

Growth recordGrowth(const Recipe &recipe, Progress &progress)
{
    return grown(blankMaze(recipe), recipe, progress);
}

Growth recordGrowth(const Maze &shape, const Recipe &recipe, Progress &progress)
{
    return grown(tiledShape(shape, recipe.tiling, recipe.seed), fitForShapes(recipe), progress);
}
