#pragma once

#include "core/board/tiling.h"
#include "core/maze/cunning.h"
#include "core/maze/generators/walledit.h"
#include "core/maze/maze.h"
#include "core/progress.h"

#include <QStringList>

#include <functional>

enum class Algorithm : quint8 {
    Backtracker,
    HuntAndKill,
    GrowingTree,
    Prim,
    Kruskal,
    Wilson,
    Eller,
    Division,
    Sidewinder,
    BinaryTree
};

/// The names that files and the command line use, in the order of the enum.
QStringList algorithmKeys();

/// Whether it can carve a mesh, or a grid with solid cells. The others work by rows and columns.
bool followsShapes(Algorithm algorithm);

/// Everything that decides a generated maze.
struct Recipe
{
    int rows = 0;
    int columns = 0;
    quint64 seed = 0;
    Algorithm algorithm = Algorithm::Backtracker;
    /// The percentage of dead ends that are opened once the perfect maze is made.
    int loops = 0;
    int tiling = Tiling::squares;
    Cunning cunning = Cunning::Plain;
};

/// Starts in the board's first cell and ends in its last.
Maze generateMaze(const Recipe &recipe, Progress &progress = Progress::unwatched());

/// Gives what generateMaze() would for each seed. Quicker for many, as it lays a mesh out once.
std::function<Maze(quint64 seed)> mazesLike(const Recipe &recipe);

/// `shape` is on squares, with every wall standing and its floor in one piece; the recipe's size is
/// ignored. The backtracker stands in for an algorithm that does not follow shapes.
Maze carveShape(const Maze &shape, const Recipe &recipe,
                Progress &progress = Progress::unwatched());

/// A maze in the making: the edits, applied in order to `before`, give generateMaze()'s board.
struct Growth
{
    Board before;
    std::vector<WallEdit> edits;
};

Growth recordGrowth(const Recipe &recipe, Progress &progress = Progress::unwatched());
/// The same for carveShape().
Growth recordGrowth(const Maze &shape, const Recipe &recipe,
                    Progress &progress = Progress::unwatched());
