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

    /// Light box-drawing characters, with posts that many characters and lines apart.
    static QStringList boxArtOf(const Grid &grid, QSize cell)
    {
        const auto hasWall = [&](QPoint after, Direction side) {
            const bool isAfter = grid.bounds().contains(after);
            const bool isBefore = grid.bounds().contains(after + offsetOf(side));
            return isAfter != isBefore || (isAfter && !grid.isOpen(grid.cellAt(after), side));
        };
        QStringList lines;
        for (int y = 0; y <= grid.rows() * cell.height(); ++y) {
            QString &line = lines.emplace_back();
            for (int x = 0; x <= grid.columns() * cell.width(); ++x) {
                const QPoint at(x / cell.width(), y / cell.height());
                const bool onSide = x % cell.width() == 0;
                const bool onTop = y % cell.height() == 0;
                const int arms = int(onSide && hasWall(at - QPoint(0, onTop), Direction::Left))
                                 + 2 * int(onSide && hasWall(at, Direction::Left))
                                 + 4 * int(onTop && hasWall(at - QPoint(onSide, 0), Direction::Up))
                                 + 8 * int(onTop && hasWall(at, Direction::Up));
                line += QStringView(u" ╵╷│╴┘┐┤╶└┌├─┴┬┼")[arms];
            }
        }
        return lines;
    }

    static QStringList underscoreArtOf(const Grid &grid, int width)
    {
        QStringList lines{u' ' + QString(grid.columns() * width - 1, u'_')};
        for (int row = 0; row < grid.rows(); ++row) {
            QString &line = lines.emplace_back("|");
            for (int column = 0; column < grid.columns(); ++column) {
                const Cell cell = grid.cellAt(row, column);
                line += QString(width - 1, grid.isOpen(cell, Direction::Down) ? u' ' : u'_');
                line += grid.isOpen(cell, Direction::Right) ? u' ' : u'|';
            }
        }
        return lines;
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
        QTest::newRow("start beside an exit") << "SE...\n.###.\n.....\n" << 1;
        QTest::newRow("values, start beside an exit") << "S,F,0\n0,1,0\n0,0,0\n" << 1;
        QTest::newRow("stars as walls") << "*****\n*S*G*\n* * *\n*   *\n*****\n" << 6;
        QTest::newRow("stars as walls, gaps") << "* ***\n*   *\n*** *\n" << 4;
        QTest::newRow("stars as the route") << "#####\n#S*G#\n# # #\n#   #\n#####\n" << 2;
        QTest::newRow("stars as a longer route") << "#####\n#S G#\n#*#*#\n#***#\n#####\n" << 2;
        QTest::newRow("stars from gap to gap") << "#*###\n#***#\n#  *#\n###*#\n" << 5;
        QTest::newRow("stars as all the floor") << "S#G*\n*#**\n****\n" << 6;
        QTest::newRow("X as walls") << "XXXXX\nXSXGX\nX X X\nX   X\nXXXXX\n" << 6;
        QTest::newRow("X among stars") << "*X***\n*X*X*\n***X*\n" << 10;
        QTest::newRow("T as walls") << "TTTTT\nT.T.T\nT...T\nTTTTT\n" << 3;
        QTest::newRow("spaced characters") << "X X X X X\nX S X G X\nX       X\nX X X X X\n" << 4;
        QTest::newRow("Moving AI terrain")
            << "type octile\nheight 3\nwidth 5\nmap\n.T.S.\nG@.W.\n...O.\n"
            << 10;
        QTest::newRow("underscores") << " _____\n| |_  |\n| |  _|\n|_____|\n" << 4;
        QTest::newRow("wide underscores, gaps")
            << ".__.  .__.\n|  |__.  |\n|  .__.  |\n|  |__.__|\n"
            << 5;
        QTest::newRow("tall underscores, marks")
            << " ___________\n| S     |   |\n|___    |   |\n|   |     G |\n|___|_______|\n"
            << 3;
        QTest::newRow("light box") << "┌─────┐\n├───╴ │\n│ ╶───┤\n└─────┘\n" << 8;
        QTest::newRow("heavy box, marks")
            << "┏━━━━━━━┓\n┃ S     ┃\n┣━━━╸   ┃\n┃ G     ┃\n┗━━━━━━━┛\n"
            << 3;
        QTest::newRow("double box, arrows") << "╔═╦═══╗\n⇨ ║   ⇨\n║ ║ ╔═╣\n║   ║ ║\n╚═══╩═╝\n" << 4;
        QTest::newRow("box without room") << "┌──┐\n├─╴│\n│╶─┤\n└──┘\n" << 8;
        QTest::newRow("JSON on one line") << "[[0,1,0,0,0],[0,0,0,1,0]]\n" << 7;
        QTest::newRow("Python with comments")
            << "maze = [  # 1 is wall\n  [0, 1, 0, 0, 0],  # top\n  [0, 0, 0, 1, 0],\n]\n"
            << 7;
        QTest::newRow("numpy")
            << "array([[0., 1., 0., 0., 0.],\n       [0., 0., 0.,\n        1., 0.]])\n"
            << 7;
        QTest::newRow("numpy's booleans") << "[[False  True False]\n [False False False]]\n" << 3;
        QTest::newRow("C") << "int maze[2][3] = {{0, 1, 0}, {0, 0, 0}};\n" << 3;
        QTest::newRow("lists of characters") << "[['S', '#', 'G'], [' ', ' ', ' ']]\n" << 4;
        QTest::newRow("list of strings") << "{\"maze\": [\"S#G\", \"...\"]}\n" << 4;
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
              "Level 10\n" + text, "┌────────────┐\n│ Hello, Ann │\n└────────────┘\n" + text,
              "# 迷宫 by Ann\n\n" + text + "\nThe end.\n"}) {
            const QString refusal = refusalOf([&] { read(variant.toUtf8()); });
            QVERIFY2(refusal.isEmpty() && read(variant.toUtf8()) == clean,
                     qPrintable(variant + refusal));
        }
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(read(encode(text)) == clean);
        }
    }

    void emptyValuesAreAMarginUnlessTheyReplaceAWall()
    {
        const QByteArrayList rows{"1,0,1,1,1,1,1", "1,0,0,0,0,0,1", "1,1,1,0,1,0,1",
                                  "1,0,0,0,1,0,1", "1,0,1,1,1,0,1", "1,0,1,0,0,0,1",
                                  "1,0,1,1,1,1,1"};
        const QByteArray whole = rows.join('\n');
        const QByteArray empty = ",,,,,,";
        QVERIFY(read(empty + "\n," + rows.join(",\n,") + ",\n" + empty) == read(whole));
        for (const QByteArray &emptied :
             {QByteArray(whole + '\n').replace("1\n", "\n"),
              QByteArray('\n' + whole).replace("\n1", "\n"), empty + '\n' + rows.mid(1).join('\n'),
              rows.first(6).join('\n') + '\n' + empty})
            VERIFY_REFUSED(read(emptied), "outer wall is missing");
    }

    void titlesAndNotesOfAnyLengthChangeNothing()
    {
        for (int width = 3; width < 14; ++width) {
            const auto repeated = [width](const char *row) {
                return QByteArray(row).repeated(width - 2);
            };
            for (const QByteArray &text :
                 QList<QByteArray>{"S" + repeated("#") + "G\n." + repeated(".") + ".\n",
                                   "0," + repeated("1,") + "0\n0," + repeated("0,") + "0\n",
                                   "0" + repeated("1") + "0\n0" + repeated("0") + "0\n",
                                   "+" + repeated("-+") + "-+\n|\n+" + repeated(" +") + " +\n|\n+"
                                       + repeated("-+") + "-+\n"}) {
                for (const QByteArray words :
                     {"Maze", "Easy", "Level 1", "My maze #3", "The end.", "Q2", "by Ann",
                      "迷宫第一关", "# Maze", "Maze\n====\nby Ann", "```", "Ann | Form 3"}) {
                    for (const QByteArray &variant :
                         QList<QByteArray>{words + '\n' + text, text + words}) {
                        QVERIFY2(refusalOf([&] { read(variant); }).isEmpty(), variant);
                        QVERIFY2(read(variant) == read(text), variant);
                    }
                }
            }
        }
    }

    void aSizeHeaderIsNoRow()
    {
        const QByteArray square = QByteArray("0,1,0,0,0,0,0,0,0,0,0\n").repeated(11);
        for (const char *header : {"11\n", "11\n11\n", "11,11\n", "11 x 11\n"})
            QVERIFY2(read(header + square) == read(square), header);
        QVERIFY(read("3 2\n0 1\n0 0\n1 0\n") == read("0 1\n0 0\n1 0\n"));
        const QByteArray rooms = "#######\n#.#...#\n#.#.#.#\n#...#.#\n#######\n";
        for (const char *header : {"5 7\n", "7 5\n", "2 3\n"})
            QVERIFY2(read(header + rooms) == read(rooms), header);
    }

    void spacesAtTheEdgeOfAnOpenGridAreFloor()
    {
        QCOMPARE(mazeToText(read("   \nS#G\n # \n   \n")), "...\nS#G\n.#.\n...\n");
        QCOMPARE(mazeToText(read("    \n####\n#SG#\n####\n")), "####\n#SG#\n####\n");
        QCOMPARE(mazeToText(read(" S *  \n **** \n G    \n")), ".S.#..\n.####.\n.G....\n");
    }

    void damageGivesTheSameMazeTheChangedMazeOrARefusal_data()
    {
        QTest::addColumn<QByteArray>("wall");
        QTest::addColumn<QByteArray>("floor");
        QTest::addColumn<QByteArray>("separator");
        for (const char *cells :
             {"#.", "# ", "%.", "@ ", "*.", "X.", "X ", "T.", "10", "10,", "10;", "10 ", "10\t"}) {
            const QByteArray name(cells);
            QTest::newRow(name.toPercentEncoding("#@*,;"))
                << name.left(1) << name.mid(1, 1) << name.mid(2);
        }
    }

    void damageGivesTheSameMazeTheChangedMazeOrARefusal()
    {
        QFETCH(QByteArray, wall);
        QFETCH(QByteArray, floor);
        QFETCH(QByteArray, separator);
        Random random(3, Random::Stream::Walls);
        const auto stranger = [&] { return QByteArray(1, "~?x2Z:7|"[random.below(8)]); };
        int readWhole = 0;
        for (int i = 0; i < 3000; ++i) {
            const int width = 4 + random.below(5);
            QList<QByteArrayList> rows(4 + random.below(4));
            for (QByteArrayList &row : rows) {
                for (int column = 0; column < width; ++column)
                    row << (random.below(5) < 2 ? wall : floor);
            }
            rows[1].first() = rows[2].first() = rows[1].last() = rows[2].last() = wall;
            rows[1][1] = "S";
            rows[2][width - 2] = "G";

            QByteArrayList &row = rows[random.below(int(rows.size()))];
            const int place = random.below(width);
            const int damage = random.below(5);
            if (damage == 0) {
                row[place] = row[place] == wall ? floor : row[place] == floor ? wall : row[place];
            } else if (damage == 1) {
                row[place] = stranger();
            } else if (damage == 2) {
                std::fill(row.begin() + 1, row.end() - 1, stranger());
                row.first() = row.last() = wall;
            } else if (floor == " ") {
                continue; // A short row of spaces has been trimmed.
            } else if (damage == 3) {
                row.resize(qMax(1, place));
            } else {
                row.insert(place, random.below(2) ? wall : stranger());
            }

            if (rows.first().join().trimmed().isEmpty() || rows.last().join().trimmed().isEmpty())
                continue; // Spaces outside a wall are no row.

            QByteArray text;
            QByteArray wanted;
            for (const QByteArrayList &cells : rows) {
                text += cells.join(separator) + '\n';
                wanted += cells.join().replace(wall, "#").replace(floor, ".") + '\n';
            }
            QByteArray found;
            const QString refusal = refusalOf([&] { found = mazeToText(read(text)); });
            QVERIFY2(refusal.isEmpty() ? found == wanted : refusal.startsWith("Line "),
                     text + found + refusal.toUtf8());
            readWhole += int(refusal.isEmpty());
        }
        QVERIFY(readWhole > 300);
    }

    void damagedLineArtIsTheSameMazeTheChangedMazeOrRefused()
    {
        Random random(4, Random::Stream::Walls);
        for (int i = 0; i < 4000; ++i) {
            Maze maze = generateMaze({3 + random.below(3), 3 + random.below(3), random.next()});
            QByteArrayList lines = mazeToText(maze).chopped(1).split('\n');
            const int y = random.below(int(lines.size()));
            const int x = random.below(int(lines[y].size()));
            const QPoint after(x / 4, y / 2);
            const Direction side = y % 2 ? Direction::Left : Direction::Up;
            const int damage = random.below(4);
            const bool isInnerWall = x % 4 == (y % 2 ? 0 : 2)
                                     && maze.grid().bounds().contains(after)
                                     && maze.grid().bounds().contains(after + offsetOf(side));
            if (damage == 0 && isInnerWall) {
                lines[y][x] = ' ';
                maze.grid().open(maze.grid().cellAt(after), side);
            } else if (damage == 1) {
                lines[y][x] = "~?2Z:"[random.below(5)];
            } else if (damage == 2
                       && (y % 2 || y == 0 || y == lines.size() - 1
                           || QByteArray(lines[y - 1]).replace('S', ' ')
                                  != QByteArray(lines[y + 1]).replace('G', ' '))) {
                lines.removeAt(y); // Between two rows that are alike, it would leave one tall row.
            } else if (damage == 3) {
                lines.last().truncate(x);
            }
            const QByteArray text = lines.join('\n');
            Maze found = maze;
            const QString refusal = refusalOf([&] { found = read(text); });
            QVERIFY2(found == maze && (damage > 0 || refusal.isEmpty()), text);
        }
    }

    void damagedBoxOrUnderscoreArtIsTheSameMazeOrRefused()
    {
        Random random(5, Random::Stream::Walls);
        for (int i = 0; i < 4000; ++i) {
            const Grid grid =
                generateMaze({5 + random.below(4), 5 + random.below(4), random.next()}).grid();
            const bool isBox = i % 2;
            QStringList lines = isBox ? boxArtOf(grid, {1 + random.below(5), 1 + random.below(2)})
                                      : underscoreArtOf(grid, 2 + random.below(3));
            const int y = random.below(int(lines.size()));
            const int x = random.below(int(lines[y].size()));
            const int damage = random.below(5);
            if (damage == 1)
                lines[y][x] = QChar("~?2Z:"[random.below(5)]);
            else if (damage == 2) // Nothing shows that a row of underscores was there.
                lines.removeAt(
                    isBox && lines[y].count(u'│') + lines[y].count(u' ') == lines[y].size() && y % 2
                        ? y
                        : 0);
            else if (damage == 3)
                lines.last().truncate(qMin(x, lines.last().size() / 3));
            else if (damage == 4 && y > 0)
                lines[y].prepend(u' ');
            const QByteArray text = lines.join(u'\n').toUtf8();
            Grid found = grid;
            const QString refusal = refusalOf([&] { found = read(text).grid(); });
            QVERIFY2(found == grid
                         && (refusal.isEmpty() || (damage > 0 && refusal.startsWith("Line "))),
                     '\n' + text + refusal.toUtf8());
        }
    }

    void aDamagedListIsTheSameMazeOrRefused()
    {
        Random random(6, Random::Stream::Walls);
        for (int i = 0; i < 4000; ++i) {
            const Grid mask = randomMask(random, 40);
            const QByteArrayList values =
                i % 2 ? QByteArrayList{"0", "1"} : QByteArrayList{"False", "True"};
            QByteArrayList rows;
            QByteArray plain;
            for (int row = 0; row < mask.rows(); ++row, plain += '\n') {
                QByteArrayList cells;
                for (int column = 0; column < mask.columns(); ++column) {
                    cells << values[mask.isSolid(mask.cellAt(row, column))];
                    plain += cells.last() == values[1] ? '1' : '0';
                }
                rows << '[' + cells.join(", ") + ']';
            }
            QByteArray text = '[' + rows.join(i % 3 ? ", " : ",\n ") + ']';
            const int place = random.below(int(text.size()));
            const int damage = random.below(4);
            if (damage == 1)
                text[place] = "~?2Z:[]"[random.below(7)];
            else if (damage == 2)
                text.remove(place, 1);
            else if (damage == 3)
                text.truncate(qMax(place, 1));
            const Maze maze = read(plain);
            Maze found = maze;
            const QString refusal = refusalOf([&] { found = read(text); });
            QVERIFY2(found == maze
                         && (refusal.isEmpty() || (damage > 0 && refusal.startsWith("Line "))),
                     '\n' + text + refusal.toUtf8());
        }
    }

    void aListMayBeOneLongLineOrALineForEachValue()
    {
        const QByteArray row = '[' + QByteArray("0,1,").repeated(100) + "0]";
        QByteArray list = '[' + (row + ',').repeated(200) + row + ']';
        const Maze maze = read((row + '\n').repeated(201));
        QVERIFY(read(list) == maze);
        QVERIFY(read(list.replace(",", ",\n")) == maze);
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
        QTest::newRow("emptied row") << "0,0,0\n0,1,0\n,,\n0,0,0\n"
                                     << "Line 3: All the values";
        QTest::newRow("crooked wall") << "+--+--+\n| |   |\n+  +  +\n|     |\n+--+--+\n"
                                      << "Line 2: The wall in column 3";
        QTest::newRow("cut short") << "+--+--+\n|     |\n+  +  +\n|     |\n+  +--+\n|  |  |\n"
                                   << "Line 6";
        QTest::newRow("two mazes") << QString("+-+-+\n|   |\n+ +-+\n|   |\n+-+-+\n").repeated(2)
                                   << "Line 6: A second maze";
        QTest::newRow("unknown values at the bottom") << "0,0,0,0\n0,1,1,0\n0,1,0,0\n2,1,0,3\n"
                                                      << "Line 4: “2”";
        QTest::newRow("unknown values at the top") << "2 3 3 2\n0 1 1 0\n0 1 0 0\n"
                                                   << "Line 1: “2”";
        QTest::newRow("words as values") << "in,0,1,out\n0,1,1,0\n0,1,0,0\n"
                                         << "Line 1: “in”";
        QTest::newRow("word before a value") << "about 0,1,0\n0,1,0\n0,0,0\n"
                                             << "Line 1: “about”";
        QTest::newRow("short first row") << "0,0\n1,0,1,0\n1,0,0,0\n1,1,1,0\n"
                                         << "Line 1: This row has 2 cells";
        QTest::newRow("unknown characters at the top") << "S~~~G\n.###.\n.#.#.\n.....\n"
                                                       << "Line 1: “~”";
        QTest::newRow("unknown letters at the bottom") << ".....\n.###.\nSxxxG\n"
                                                       << "Line 3: “x”";
        QTest::newRow("word in the top wall") << "##START##\n#       #\n#########\n"
                                              << "Line 1: “T”";
        QTest::newRow("row beyond a note") << "S...G\nmy note\n.###.\n.....\n"
                                           << "Line 2";
        QTest::newRow("short row among dots") << "#####\n#S.G#\n#.#\n#.#.#\n#####\n"
                                              << "Line 3: This row has 3 cells";
        QTest::newRow("stars in the way") << "#####\n#S*G#\n# * #\n#   #\n#####\n"
                                          << "Line 2: “*” could be";
        QTest::newRow("stars round other walls") << "*****\n*S#G*\n* # *\n*   *\n*****\n"
                                                 << "Line 1: “*” could be";
        QTest::newRow("stars that may be the route") << "S**\n..*\n..G\n"
                                                     << "Line 1: “*” could be";
        QTest::newRow("two grids") << "#####\n#S G#\n#####\n\n#####\n#   #\n#####\n"
                                   << "Line 5: A second maze";
        QTest::newRow("more than the header says") << "2 3\n0 0 1\n1 0 0\n\n0 1 0\n0 0 0\n"
                                                   << "Line 5: A second maze";
        QTest::newRow("damaged corner over a gap")
            << "?-+-+\n    |\n+ +-+\n|   |\n+ +-+\n|   |\n+-+-+\n"
            << "Line 1";
        QTest::newRow("lost post line") << "+-+-+\n| | |\n|   |\n+ +-+\n|   |\n+-+-+\n"
                                        << "Line 3: A line of the maze is missing";
        QTest::newRow("crooked post")
            << "+--+--+--+\n|        |\n+   +    +\n|        |\n+--+--+--+\n"
            << "Line 3: The post in column 5";
        QTest::newRow("header of another size")
            << "4 5\n.#...\n.#.#.\n...#.\n"
            << "Line 1: The header gives 4 × 5, and the grid is 3 × 5";
        QTest::newRow("values of another size") << "3 3\n0 1 0\n0 0 0\n"
                                                << "Line 1: The header gives";
        QTest::newRow("map cut short") << "type octile\nheight 3\nwidth 3\nmap\n.T.\n...\n"
                                       << "Line 2: The header gives";
        QTest::newRow("X and another wall") << "XXXXX\nX # X\nXXXXX\n"
                                            << "Line 2: There are two kinds of wall";
        QTest::newRow("T for true") << "TFTF\nFFTF\nTFFF\n"
                                    << "Line 1";
        QTest::newRow("ones as floor") << "[[1,0,0,0],[1,1,0,1],[0,1,0,0],[0,1,1,1]]"
                                       << "Line 1: “1” could be";
        QTest::newRow("open list") << "[[0,1],\n[0,0],\n"
                                   << "Line 2: The list ends";
        QTest::newRow("ragged list") << "[[0,1],[0,0,0]]"
                                     << "Line 1: This row has 2 cells";
        QTest::newRow("shortened by numpy") << "[[0 1 ... 0]\n [0 0 ... 0]]"
                                            << "Line 1: “...”";
        QTest::newRow("two lists") << "a = [[0,1],[0,0]]\nb = [[0,0],[1,0]]"
                                   << "Line 2: A second maze";
        QTest::newRow("ends beside a list") << "maze = [[0,1],[0,0]]\nstart = (1, 0)"
                                            << "Line 2: An end is given";
        QTest::newRow("mark over a floor") << " ___\n|S|_|\n|___|\n"
                                           << "Line 2: It is unclear";
        QTest::newRow("no top") << " \n| |_|\n|___|\n"
                                << "Line 2: The maze's top";
        QTest::newRow("two underscore mazes") << " ___\n| | |\n|___|\n ___\n| | |\n|___|\n"
                                              << "Line 4: A second maze";
        QTest::newRow("two boxes") << "┌─┬─┐\n│ ╵ │\n└───┘\n┌─┬─┐\n│ ╵ │\n└───┘\n"
                                   << "Line 4: A second maze";
        QTest::newRow("mark between cells") << "┌─┬─┐\n│S└╴│\n└───┘\n"
                                            << "Line 2: “S”";
        QTest::newRow("table") << "┌─┬─┐\n│1│2│\n├─┼─┤\n│3│4│\n└─┴─┘\n"
                               << "Line 2: “1”";
        QTest::newRow("no walls") << "0,0,0\n0,0,0\n"
                                  << "no walls";
        QTest::newRow("too many goals") << "S#\n" + QString(1001, u'G') << "at most 1000 goals";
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
            shaped = carveShape(shaped, recipe);
            QVERIFY(isOnePiece(shaped) && shortestRoute(shaped));
            Maze blocks{randomMask(random, 30), noCell, {}, true};
            blocks.grid().openAll();
            blocks.start = blocks.grid().cellAt(1, 1);
            blocks.goals = {blocks.grid().cellAt(0, 0)};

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
        const QByteArray run = mazeToText(first) + '\n' + mazeToText(generateMaze({4, 5, 2}));
        QVERIFY(read(run) == first);
        QVERIFY(readMazeText(run).isFirstOfSeveral);
        QVERIFY(!readMazeText(mazeToText(first)).isFirstOfSeveral);
    }

    void endsComeFromMarksThenGapsThenCorners()
    {
        QCOMPARE(mazeToText(read("#.###\n#G.S#\n###.#\n")), "#.###\n#G.S#\n###.#\n");
        QCOMPARE(mazeToText(read("###.#\n#...#\n#.###\n")), "###S#\n#...#\n#G###\n");
        QCOMPARE(mazeToText(read("#####\n#...#\n#####\n")), "#####\n#S.G#\n#####\n");
        QCOMPARE(mazeToText(read("#..###\n#....#\n###..#\n")), "#S.###\n#....#\n###GG#\n");
        QCOMPARE(mazeToText(read("..####\n#....#\n####..\n")), "S.####\n#....#\n####.G\n");
        QCOMPARE(mazeToText(read("..#.\n.##.\n#...\n")), "S.#.\n.##.\n#..G\n");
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
