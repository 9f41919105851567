#include "core/ball/arrowplan.h"
#include "core/ball/ballmoves.h"
#include "core/files.h"
#include "core/maze/difficulty.h"
#include "core/maze/shape.h"
#include "core/setup/options.h"
#include "core/setup/presets.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QLineF>

/// Every tiling that is not squares, under every generator that can carve it.
class TilingTest : public QObject
{
    Q_OBJECT

    static void addTilings()
    {
        QTest::addColumn<int>("tiling");
        for (int tiling = 1; tiling < int(allTilings().size()); ++tiling)
            QTest::newRow(allTilings()[tiling].key) << tiling;
    }

    static QList<Algorithm> meshAlgorithms()
    {
        QList<Algorithm> algorithms;
        for (int i = 0; i < algorithmKeys().size(); ++i) {
            if (followsShapes(Algorithm(i)))
                algorithms << Algorithm(i);
        }
        return algorithms;
    }

    static QString codeFor(const QString &size, const QString &rest)
    {
        return QString("maze-%1-%2-%3").arg(size, QTest::currentDataTag(), rest);
    }

    /// Empty if every cell is reached, by one way only, and each passage is open from both ends.
    static QString flawOf(const Maze &maze)
    {
        const Board &board = maze.board;
        int ends = 0;
        for (Cell cell = 1; cell < board.indexCount(); ++cell) {
            if (board.mesh()->fixedSides(cell) & ~board.passages(cell))
                return "a crossing is closed";
            for (const Side side : Sides(board.passages(cell))) {
                if (!board.isOpen(board.neighbour(cell, side), board.back(cell, side)))
                    return "a passage has one end";
                ++ends;
            }
        }
        if (int(searchOrder({board, maze.start, {}}).size()) != board.cellCount())
            return "a cell is cut off";
        return ends == 2 * (board.cellCount() - 1) ? "" : "there is a loop";
    }

    static Maze ringShape(int rows, int columns)
    {
        Grid mask(rows, columns);
        for (int row = 2; row < rows - 2; ++row) {
            for (int column = 1; column < columns - 3; ++column)
                mask.makeSolid(mask.cellAt(row, column));
        }
        return shapeFrom(mask);
    }

private slots:
    void cellsTouchAsTheirOutlinesSay_data() { addTilings(); }
    void cellsTouchAsTheirOutlinesSay()
    {
        QFETCH(int, tiling);
        const Board board = generateMaze({31, 40, 1, {}, 0, tiling}).board;
        const Mesh &mesh = *board.mesh();
        QVERIFY(std::abs(board.cellCount() - 31 * 40) < 31 * 40 / 10);
        for (Cell cell = 1; cell < mesh.indexCount(); ++cell) {
            QCOMPARE(board.cellAt(mesh.centre(cell)), cell);
            for (int index = 0; index < mesh.outline(cell).sides; ++index) {
                const Side side(index);
                const Cell next = mesh.neighbour(cell, side);
                if (!Mesh::contains(next))
                    continue;
                QCOMPARE(mesh.neighbour(next, mesh.back(cell, side)), cell);
                const QLineF step(mesh.centre(cell), mesh.centre(next));
                QVERIFY(step.length() > 0.8 * boardUnit && step.length() < 2.01 * boardUnit);
                QVERIFY(std::abs(turnBetween(mesh.bearing(cell, side), qRound(450 - step.angle())))
                        <= 31);
            }
        }
    }

    void mazesArePerfect_data() { addTilings(); }
    void mazesArePerfect()
    {
        QFETCH(int, tiling);
        QCOMPARE(meshAlgorithms().size(), 6);
        quint64 seed = 0;
        for (const Algorithm algorithm : meshAlgorithms()) {
            for (const int rows : {2, 3, 4, 7, 20, 65}) {
                for (const int columns : {2, 3, 5, 12, 64}) {
                    const Recipe recipe{rows, columns, ++seed, algorithm, 0, tiling};
                    QCOMPARE(flawOf(generateMaze(recipe)), "");
                    const Maze shaped = carveShape(ringShape(rows, columns), recipe);
                    QCOMPARE(flawOf(shaped), "");
                    QVERIFY(!shortestRoute(shaped)->empty());
                }
            }
        }
    }

    void aShapeKeepsItsHole_data() { addTilings(); }
    void aShapeKeepsItsHole()
    {
        QFETCH(int, tiling);
        const Board board = carveShape(ringShape(20, 30), {0, 0, 1, {}, 0, tiling}).board;
        QVERIFY(board.cellCount() > 130 && board.cellCount() < 240);
        QCOMPARE(board.cellAt(board.bounds().center() * boardUnit), noCell);
    }

    void theFourArrowsReachEveryOpening_data() { addTilings(); }
    void theFourArrowsReachEveryOpening()
    {
        QFETCH(int, tiling);
        quint64 seed = 0;
        int openings = 0;
        int strained = 0;
        for (const Algorithm algorithm : meshAlgorithms()) {
            for (const auto &[loops, cunning] :
                 {std::pair(0, Cunning::Plain), {100, Cunning::Plain}, {30, Cunning::Fiendish}}) {
                const Board board =
                    generateMaze({20, 25, ++seed, algorithm, loops, tiling, cunning}).board;
                for (Cell cell = 1; cell < board.indexCount(); ++cell) {
                    for (const Side wayIn : Sides(board.passages(cell))) {
                        const ArrowPlan plan(board, cell, wayIn);
                        unsigned reached = 0;
                        for (const Direction key : allDirections) {
                            const std::optional<Side> side = plan.sideFor(bearingOf(key));
                            reached |= side ? bitOf(*side) : 0;
                            strained += int(
                                side
                                && std::abs(turnBetween(bearingOf(key), board.bearing(cell, *side)))
                                       >= 90);
                        }
                        QCOMPARE(reached, board.passages(cell));
                        ++openings;
                    }
                }
            }
        }
        QVERIFY(openings > 15'000);
        QVERIFY(strained < openings / 2000);
    }

    void growthEndsInTheMaze_data() { addTilings(); }
    void growthEndsInTheMaze()
    {
        QFETCH(int, tiling);
        const Recipe recipe{12, 15, 3, Algorithm::Prim, 40, tiling, Cunning::Tricky};
        Growth growth = recordGrowth(recipe);
        for (const WallEdit edit : growth.edits) {
            growth.before.visit([&](auto &layout) {
                edit.opens() ? layout.open(edit.cell(), edit.side())
                             : layout.close(edit.cell(), edit.side());
            });
        }
        QVERIFY(growth.before == generateMaze(recipe).board);
    }

    // A seed's maze is frozen. A new tiling adds a line.
    void aSeriesGivesEachSeedsOwnMaze_data() { addTilings(); }
    void aSeriesGivesEachSeedsOwnMaze()
    {
        QFETCH(int, tiling);
        Recipe recipe{.rows = 9, .columns = 12, .tiling = tiling};
        for (const auto mazeFor = mazesLike(recipe); recipe.seed < 5; ++recipe.seed)
            QCOMPARE(mazeFor(recipe.seed).board.fingerprint(),
                     generateMaze(recipe).board.fingerprint());
    }

    void goldenMazes_data() { addTilings(); }
    void goldenMazes()
    {
        QFETCH(int, tiling);
        QStringList prints{QTest::currentDataTag()};
        for (const Algorithm algorithm : meshAlgorithms()) {
            const Recipe recipe{37, 70, 48213, algorithm, 0, tiling};
            Recipe looped = recipe;
            looped.loops = 40;
            QByteArray boards;
            for (const Maze &maze : {generateMaze(recipe), generateMaze(looped),
                                     carveShape(ringShape(20, 30), looped)}) {
                const QPoint goal = maze.board.centre(maze.goals.front());
                boards += QString("%1 %2 %3 %4;")
                              .arg(maze.board.fingerprint())
                              .arg(maze.start)
                              .arg(goal.x())
                              .arg(goal.y())
                              .toLatin1();
            }
            prints << digest(boards);
        }
        const QString line = prints.join(u'\t');
        QVERIFY2(
            readFile(MEANDER_SOURCE_DIR "/tests/data/tilings.tsv", 1).contains(line.toLatin1()),
            qPrintable("Not frozen: " + line));
    }

    void aGameIsPlayedSavedAndReplayed_data() { addTilings(); }
    void aGameIsPlayedSavedAndReplayed()
    {
        const QString code = codeFor("9x11", "tricky-kruskal-loops20-fog-gems7-5");
        Match match = matchOf(code);
        QCOMPARE(gameCode(match.setup()), code);
        const Course &course = match.ball()->course();
        QVERIFY(!match.ball()->isVisible(course.maze.goals.front()));
        const Route route = *goodRoute(course);
        for (const Side side : route) {
            QVERIFY(
                match.ball()->isVisible(course.maze.board.neighbour(match.ball()->ball(), side)));
            QVERIFY(match.play(Input::steer(side)));
            match.play({Action::Mark, 0, match.ball()->ball()});
            match.advanceTo(match.time() + 10);
        }
        QCOMPARE(match.outcome().state, State::Won);
        QCOMPARE(match.outcome().score, 7);
        QCOMPARE(reopened(match).outcome(), match.outcome());
    }

    void gesturesLeadThereAndBack_data() { addTilings(); }
    void gesturesLeadThereAndBack()
    {
        Match match = matchOf(codeFor("15x22", "wilson-2"));
        const BallRules &rules = *match.ball();
        const Cell start = rules.ball();
        const auto roll = [&](const Route &route) {
            for (const Side side : route)
                match.play(Input::steer(side));
            return !route.empty();
        };
        const Route route = wayToExit(match);
        for (size_t i = 0; i + 1 < route.size(); ++i) {
            const Cell next = rules.board().neighbour(rules.ball(), route[i]);
            roll(i % 2 == 0 ? pullTowards(rules, rules.board().centre(next))
                            : routeToClicked(rules, next));
            QCOMPARE(rules.ball(), next);
        }
        while (roll(undoToJunction(rules))) {
        }
        QCOMPARE(rules.ball(), start);
        QCOMPARE(match.outcome().moves, 2 * int(route.size() - 1));
    }

    void aWeaveCrossesOverAndUnder()
    {
        const Board board = mazeOf(setupFromCode("maze-15x22-weave-1")).board;
        int tunnels = 0;
        for (Cell cell = 1; cell < board.indexCount(); ++cell) {
            for (const Side side : Sides(board.passages(cell))) {
                const QPoint from = board.centre(cell);
                const QPoint to = board.centre(board.neighbour(cell, side));
                if ((to - from).manhattanLength() == boardUnit)
                    continue;
                const Direction across = clockwise(side.direction());
                QCOMPARE(board.passages(board.cellAt((from + to) / 2)),
                         bitOf(across) | bitOf(opposite(across)));
                ++tunnels;
            }
        }
        QVERIFY(tunnels / 2 > 25);
    }

    void whatCannotApplyIsRefusedWithItsReason()
    {
        VERIFY_REFUSED(setupFromCode("maze-9x9-hexagon-eller-1"), "“eller” works row by row");
        VERIFY_REFUSED(setupFromCode("maze-501x9-circle-1"), "at most 500 cells a side");
        VERIFY_REFUSED(setupFromCode("maze-201x200-tricky-1"), "at most 40000 cells");
        Setup wish = setupFromCode("maze-900x900-division-1");
        wish.tiling = 1;
        wish.cunning = Cunning::Fiendish;
        QCOMPARE(gameCode(checked(nearestLegal(wish))), "maze-500x500-hexagon-1");
    }

    void newDealsAMazeWithTraps()
    {
        for (quint64 first = 1; first < 20'000; first += 1000) {
            const Setup setup = withFairSeed(withPreset(Preset::Medium), Seed(first));
            QVERIFY(difficultyOf(mazeOf(setup))->traps >= 1);
        }
    }
};

MEANDER_SUITE(TilingTest)
#include "tilingtest.moc"
