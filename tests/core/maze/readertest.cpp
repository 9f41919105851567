#include "core/maze/drawing.h"
#include "core/maze/mazetext.h"
#include "core/maze/reading/textreader.h"
#include "core/maze/shape.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

class ReaderTest : public QObject
{
    Q_OBJECT

    static Maze read(const QByteArray &text) { return readMazeText(text).toMaze(); }

    static Grid randomMask(Random &random, int solidPercent)
    {
        Grid grid(6 + random.below(12), 6 + random.below(12));
        for (Cell cell = 0; cell < grid.indexCount(); ++cell) {
            if (random.below(100) < solidPercent && cell != grid.cellAt(0, 0)
                && cell != grid.cellAt(1, 1))
                grid.makeSolid(cell);
        }
        return grid;
    }

private slots:
    void eachFormReadsTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("moves");
        QTest::newRow("plain line art")
            << "+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n"
            << 3;
        QTest::newRow("round posts, nearest goal")
            << "o---o---o---o\n| G |     G |\no   o   o---o\n|     s     |\no---o---o---o\n"
            << 2;
        QTest::newRow("narrow, two gaps") << "+-+-+ +\n| |   |\n+ + +-+\n      |\n+-+-+-+\n" << 3;
        QTest::newRow("gap on a short line") << "+  +--+\n|  |\n+  +  +\n|     |\n+--+--+\n" << 3;
        QTest::newRow("tall cells")
            << "+---+---+\n| A |   |\n|   | B |\n+   +   +\n|       |\n|       |\n+---+---+\n"
            << 3;
        QTest::newRow("hashes") << "#####\nS # #\n# # E\n#   #\n#####\n" << 7;
        QTest::newRow("percent and a dot") << "%%%%%\n%P%.%\n%   %\n%%%%%\n" << 4;
        QTest::newRow("at signs, corners") << "@@@@@\n@.@.@\n@...@\n@@@@@\n" << 3;
        QTest::newRow("full blocks, gaps") << "█ ███\n█   █\n███ █\n" << 4;
        QTest::newRow("open side, trimmed") << "###\na\n##\nb\n###\n" << 6;
        QTest::newRow("commas") << "S, 1, F, 0, 0\n0, 1, 1, 1, 0\n0, 0, 0, 0, 0\n" << 10;
        QTest::newRow("semicolons") << "0;0;0;1;1\n1;1;0;1;1\n1;1;0;0;0\n" << 6;
        QTest::newRow("tabs") << "0\t1\t0\t0\t0\n0\t0\t0\t1\t0\n" << 7;
        QTest::newRow("spaces") << "0 1 0 0 0\n0 0 0 1 0\n" << 7;
        QTest::newRow("decimals") << "0.0,1.0,0.0\n0.0,0.0,0e+00\n" << 3;
        QTest::newRow("run together") << "11011\n10001\n11101\n" << 3;
        QTest::newRow("full width") << "０，１，０\n０，０，０\n" << 3;
        QTest::newRow("marks side by side") << "##\nGS\n" << 1;
        QTest::newRow("no route") << "S#.\n.#G\n" << -1;
    }

    void eachFormReadsTheSameHoweverItIsSaved()
    {
        QFETCH(QString, text);
        QFETCH(int, moves);
        const Maze clean = read(text.toUtf8());
        const std::optional<Route> route = shortestRoute(clean);
        QCOMPARE(route ? int(route->size()) : -1, moves);

        const auto eachLine = [&](const QString &before, const QString &after) {
            return before + text.split(u'\n', Qt::SkipEmptyParts).join(after + before) + after;
        };
        for (const QString &variant :
             {eachLine("", "\r\n"), eachLine("", "\r"), eachLine("", "\n\n"),
              eachLine("    ", "\n"), eachLine("\t", "  \n"), text.chopped(1), text.toLower(),
              text.toUpper(), "\n\nMy maze #3 (easy)\n" + text, "Page\n----\n" + text,
              "10 11\n" + text, "# 迷宫 by Ann\n\n" + text + "\nThe end.\n"})
            QVERIFY2(read(variant.toUtf8()) == clean, qPrintable(variant));
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(read(encode(text)) == clean);
        }
    }

    void whatIsNoMazeIsRefusedWithLineAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << " \n"
                               << "it is empty";
        QTest::newRow("prose") << "\nDear Ann,\nhow are you?\n"
                               << "Line 2: This is no maze";
        QTest::newRow("two starts") << "#####\n#S G#\n#S  #\n#####\n"
                                    << "Line 3: “S” is a second start";
        QTest::newRow("mixed marks") << "#####\n#S B#\n#####\n"
                                     << "Line 2: “B” does not go";
        QTest::newRow("many dots") << "%%%%%\n%P..%\n%%%%%\n"
                                   << "there are 2";
        QTest::newRow("stranger") << "#####\n#S  #\n# ? #\n#  G#\n#####\n"
                                  << "Line 3: “?” in column 3";
        QTest::newRow("two walls") << "#####\n# @ #\n#####\n"
                                   << "Line 2: There are two kinds of wall";
        QTest::newRow("ragged values") << "0,0,0,1,1\n0,1,0\n0,0,0,0,0\n"
                                       << "Line 2: This row has 3 cells";
        QTest::newRow("other value") << "0,0,0\n0,1,0\n0,2,0\n"
                                     << "Line 3: “2”";
        QTest::newRow("damaged first row") << "n/a,0,0\n0,1,0\n0,0,0\n"
                                           << "Line 1: “n/a”";
        QTest::newRow("text after a row") << "0,0,0\nm,m,m\n0,1,0\n0,0,0\n"
                                          << "Line 2: “m”";
        QTest::newRow("empty value") << "0,0,0\n0,1,0\n0,,0\n"
                                     << "Line 3: “,,”";
        QTest::newRow("crooked wall") << "+--+--+\n| |   |\n+  +  +\n|     |\n+--+--+\n"
                                      << "Line 2: The wall in column 3";
        QTest::newRow("cut short") << "+--+--+\n|     |\n+  +  +\n|     |\n+  +--+\n|  |  |\n"
                                   << "Line 6";
        QTest::newRow("two mazes") << QString("+-+-+\n|   |\n+ +-+\n|   |\n+-+-+\n").repeated(2)
                                   << "Line 6: A second maze";
        QTest::newRow("too wide") << (QString(5001, u'#') + u'\n').repeated(3) << "2 to 5000";
        QTest::newRow("endless line") << QString(1'000'000, u'#') << "Line 1: The line is too long";
        QTest::newRow("solid") << "###\n###\n"
                               << "no room";
    }

    void whatIsNoMazeIsRefusedWithLineAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_REFUSED(read(text.toUtf8()), cause);
    }

    void textOutThenInIsTheSameMaze()
    {
        Random random(1, Random::Stream::Walls);
        for (int i = 0; i < 100; ++i) {
            const Recipe recipe{2 + random.below(9), 2 + random.below(9), random.next(),
                                Algorithm(i % 6), i % 3 * 40};
            Maze shaped = shapeFrom(randomMask(random, 40));
            shaped.grid = carveShape(shaped.grid, recipe);
            QVERIFY(isOnePiece(shaped) && shortestRoute(shaped));
            Maze blocks{randomMask(random, 30), noCell, {}, true};
            blocks.grid.openAll();
            blocks.start = blocks.grid.cellAt(1, 1);
            blocks.goals = {blocks.grid.cellAt(0, 0)};

            for (const Maze &maze : {generateMaze(recipe), shaped, blocks}) {
                const QByteArray text =
                    mazeToText(maze, i % 2 ? shortestRoute(maze).value_or(Route()) : Route());
                QVERIFY2(read(text) == maze, text);
                QVERIFY(mazeOf(reopened(Match(Setup::of(Drawing::of(maze, "x")))).setup()) == maze);
            }
        }
    }

    void aRunOfOurOwnMazesOpensAtItsFirst()
    {
        const Maze first = generateMaze({4, 5, 1});
        QVERIFY(read(mazeToText(first) + '\n' + mazeToText(generateMaze({4, 5, 2}))) == first);
    }

    void separatePartsAreBridgedByTheShortestWay()
    {
        const Grid mask = readMazeText("..#####..\n..#####..\n#########\n####.####\n").grid;
        Grid walled(mask.rows(), mask.columns());
        for (Cell cell = 0; cell < mask.indexCount(); ++cell) {
            if (mask.isSolid(cell))
                walled.makeSolid(cell);
        }
        Maze shape = shapeFrom(walled);
        shape.isBlocks = true;
        QCOMPARE(mazeToText(shape), ".........\nS.#####.G\n");
    }
};

MEANDER_SUITE(ReaderTest)
#include "readertest.moc"
