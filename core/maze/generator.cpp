#include "core/maze/generator.h"

#include "core/maze/generators/generators.h"

Maze generateMaze(const Recipe &recipe, Progress &progress)
{
    Grid grid(recipe.rows, recipe.columns);
    const Cell start = grid.cellAt(0, 0);
    const Cell goal = grid.cellAt(recipe.rows - 1, recipe.columns - 1);
    carveBacktracker(grid, start, Random(recipe.seed, Random::Stream::Walls), progress);
    return {std::move(grid), start, {goal}};
}
