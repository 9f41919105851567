#include "core/maze/mazetext.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <bit>

class GeneratorTest : public QObject
{
    Q_OBJECT

private slots:
    void goldenMaze()
    {
        QCOMPARE(digest(mazeToText(generateMaze({15, 22, 48213}))), "ea0ec601edd820d5");
    }

    void mazesArePerfect()
    {
        for (int seed = 0; seed < 40; ++seed) {
            const Maze maze = generateMaze({2 + seed % 7, 2 + seed % 11, quint64(seed)});
            const Grid &grid = maze.grid;
            int passageEnds = 0;
            for (Cell cell = 0; cell < grid.indexCount(); ++cell) {
                passageEnds += std::popcount(grid.passages(cell));
                QCOMPARE(shortestRoute(grid, maze.start, {cell}).has_value(), !grid.isSolid(cell));
            }
            QCOMPARE(passageEnds / 2, grid.cellCount() - 1);
        }
    }
};

MEANDER_SUITE(GeneratorTest)
#include "generatortest.moc"
