#include "ui/paper/importing.h"

#include "core/ball/course.h"
#include "core/files.h"
#include "core/maze/mazetext.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "ui/paper/exporting.h"
#include "ui/paper/picturemaze.h"
#include "ui/paper/pictures.h"
#include "ui/paper/pictures/blocks.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryDir>

class ImportingTest : public QObject
{
    Q_OBJECT

    static Maze mazeIn(const QImage &picture) { return PictureMaze(picture, {}).maze(); }
    static QByteArray textOf(const Maze &maze) { return mazeToText(maze); }
    static QByteArray textOf(const Import &imported)
    {
        return textOf(imported.picture.isNull() ? mazeOf(imported.record.setup)
                                                : mazeIn(imported.picture));
    }

    /// A square maze with walls and corridors of those widths.
    static QImage lattice(int cells, int wall, int corridor, QColor ink = Qt::black,
                          QColor paper = Qt::white)
    {
        const Grid grid = generateMaze({cells, cells, 5}).grid();
        const int pitch = wall + corridor;
        QImage picture(cells * pitch + wall, cells * pitch + wall, QImage::Format_RGB32);
        picture.fill(ink);
        QPainter painter(&picture);
        for (int i = 0; i < cells * cells; ++i) {
            const QPoint position(i % cells, i / cells);
            const auto reach = [&](Direction side) {
                return grid.isOpen(grid.cellAt(position), side) ? pitch : corridor;
            };
            const QPoint corner = position * pitch + QPoint(wall, wall);
            painter.fillRect(QRect(corner, QSize(reach(Direction::Right), corridor)), paper);
            painter.fillRect(QRect(corner, QSize(corridor, reach(Direction::Down))), paper);
        }
        painter.end();
        return picture;
    }

    static QByteArray encoded(const QImage &picture, const char *format)
    {
        QBuffer buffer;
        picture.save(&buffer, format);
        return buffer.data();
    }

    static QByteArray svgOf(const QByteArray &body, const QByteArray &prolog = {}, int side = 8)
    {
        const QByteArray size = '"' + QByteArray::number(side) + '"';
        return "<?xml version='1.0'?>" + prolog
               + "<svg xmlns='http://www.w3.org/2000/svg' "
                 "xmlns:xlink='http://www.w3.org/1999/xlink' width="
               + size + " height=" + size + ">" + body + "</svg>";
    }

    static QByteArray svgImage(const QByteArray &link)
    {
        return "<image width='8' height='8' xlink:href='" + link + "'/>";
    }

    static QColor middleOf(const QByteArray &svg) { return decodePicture(svg).pixelColor(4, 4); }

private slots:
    void aTitleThatStartsLikeAPictureIsATitle()
    {
        for (const QByteArray maze : {"#####\n#S G#\n#####\n", "1 1 1\n0 0 0\n1 1 1\n",
                                      "111\n100\n101\n", "S,1,G\n0,0,0\n"}) {
            for (const char *title :
                 {"P1\n", "P1 maze\n", "P4 homework\n", "BM\n", "BMX track by Ann\n"})
                QCOMPARE(textOf(importBytes(title + maze, {})), textOf(importBytes(maze, {})));
        }
        VERIFY_REFUSED(importBytes("P1 maze\n#####\n#S?G#\n#####\n#####\n", {}), "Line 3");
    }

    void jsonThatIsNoGameMayHoldAList()
    {
        QCOMPARE(textOf(importBytes("{\"maze\": [[1, 0, 1], [1, 0, 1], [1, 0, 1]]}", {})),
                 "#S#\n#.#\n#G#\n");
    }

    void aDamagedPictureSaysSo()
    {
        const QImage picture = lattice(9, 2, 2);
        for (const char *format : {"png", "bmp", "pbm", "ppm"}) {
            const QByteArray bytes = encoded(picture, format);
            QCOMPARE(textOf(importBytes(bytes, {})), textOf(mazeIn(picture)));
            VERIFY_REFUSED(importBytes(bytes.left(30), {}), "picture cannot be read");
        }
        const QByteArray plain = "P1\n# A comment\n4 3\n1 0 1 1\n1 0 0 1\n1 1 0 1\n";
        QCOMPARE(textOf(importBytes(plain, {})), "#S##\n#..#\n##G#\n");
        VERIFY_REFUSED(importBytes(plain.chopped(8), {}), "picture cannot be read");
    }

    void blocksReadInAnyTwoColours()
    {
        for (const int cells : {2, 6, 50}) {
            const Maze plain = mazeIn(lattice(cells, 1, 1));
            QCOMPARE(plain.grid().rows(), 2 * cells + 1);
            for (const auto &[ink, paper] :
                 {std::pair{Qt::red, Qt::white}, {Qt::gray, Qt::white}, {Qt::black, Qt::darkGreen}})
                QCOMPARE(textOf(mazeIn(lattice(cells, 3, 3, ink, paper))), textOf(plain));
            QCOMPARE(textOf(importBytes(encoded(lattice(cells, 10, 10), "jpg"), {})),
                     textOf(plain));
        }
    }

    void blocksMayFormRooms()
    {
        QImage rooms(300, 200, QImage::Format_RGB32);
        rooms.fill(Qt::black);
        QPainter painter(&rooms);
        for (const QRect floor :
             {QRect(10, 10, 120, 180), QRect(140, 10, 150, 180), QRect(130, 50, 10, 10)})
            painter.fillRect(floor, Qt::white);
        painter.end();
        QCOMPARE(shortestRoute(mazeIn(rooms)).value_or(Route()).size(), 44U);
    }

    void whatIsNotMadeOfBlocksIsRefused()
    {
        QImage cartoon(200, 150, QImage::Format_RGB32);
        cartoon.fill(Qt::white);
        QPainter painter(&cartoon);
        painter.setPen({Qt::black, 5});
        painter.drawEllipse(20, 20, 150, 100);
        painter.drawLine(60, 80, 130, 90);
        painter.end();
        for (const QImage &picture :
             {cartoon, lattice(20, 2, 14), lattice(4, 1, 7), lattice(2, 4, 28), lattice(9, 3, 5),
              lattice(10, 1, 1).scaled(32, 32), lattice(10, 1, 1).scaled(200, 200),
              pictureOf({{setupFromCode("maze-2x2-1")}}),
              pictureOf({{setupFromCode("maze-15x22-1")}})})
            QVERIFY2(
                refusalOf([&] { readBlockPicture(picture); }).contains("not made of dark blocks"),
                QByteArray::number(picture.width()));
    }

    void blocksThatWereTurnedAreNoBlocks()
    {
        for (const int block : {1, 2}) {
            for (const qreal degrees : {2, -3, 5}) {
                const QImage turned =
                    lattice(10, block, block).transformed(QTransform().rotate(degrees));
                VERIFY_REFUSED(readBlockPicture(turned), "not made of dark blocks");
            }
        }
    }

    void aMarginOnSomeSidesIsNoFloor()
    {
        const QImage blocks = lattice(6, 1, 1).convertToFormat(QImage::Format_ARGB32);
        for (const QMargins margins : {QMargins(1, 0, 0, 1), QMargins(0, 0, 3, 0)})
            QCOMPARE(textOf(mazeIn(blocks.copy(blocks.rect() + margins))), textOf(mazeIn(blocks)));
    }

    void aThirdColourIsRefused()
    {
        for (const QColor mark : {Qt::red, Qt::green, Qt::blue, Qt::yellow}) {
            QImage picture = lattice(6, 1, 1);
            picture.setPixelColor(5, 5, mark);
            VERIFY_REFUSED(readBlockPicture(picture), "more than one colour");
        }
    }

    void twoColouredBlocksAreTheEnds()
    {
        for (const QColor start : {Qt::green, Qt::blue}) {
            QImage picture = lattice(6, 1, 1);
            picture.setPixelColor(1, 1, Qt::red);
            picture.setPixelColor(7, 5, start);
            QTransform toPixels;
            const Maze maze = readBlockPicture(picture.scaled(39, 39), &toPixels).toMaze();
            QCOMPARE(maze.start, maze.grid().cellAt(5, 7));
            QCOMPARE(maze.goals, std::vector{maze.grid().cellAt(1, 1)});
            QVERIFY(shortestRoute(maze));
            QCOMPARE(toPixels.map(QPointF(7.5, 5.5)), QPointF(22.5, 16.5));
        }
    }

    void theSizeIsJudgedBeforeDecoding()
    {
        VERIFY_REFUSED(decodePicture("P4 16001 2 "), "16001 × 2");
        VERIFY_REFUSED(decodePicture("P4 8001 8000 "), "64 megapixels");
        VERIFY_REFUSED(decodePicture(svgOf({}, {}, 100'000)), "100000 × 100000");
        QCOMPARE(decodePicture("P4 8200 2 " + QByteArray(2050, 'a')).width(), 8200);
    }

    void anSvgIsDrawnOnWhiteWithWhatItHolds()
    {
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QCOMPARE(decodePicture(svgOf({})).size(), QSize(8, 8));
        QCOMPARE(middleOf(svgOf({})), Qt::white);
        QCOMPARE(
            middleOf(svgOf(svgImage("data:image/png;base64," + encoded(red, "png").toBase64()))),
            Qt::red);
        QCOMPARE(middleOf(svgOf("<defs><rect id='a' width='8' height='8' fill='&ink;'/></defs>"
                                "<use xlink:href='#a'/>",
                                "<!DOCTYPE svg [<!ENTITY ink 'red'>]>")),
                 Qt::red);
        VERIFY_REFUSED(decodePicture(svgOf("<g>")), "picture cannot be read");
    }

    void anSvgLoadsNoOtherFile()
    {
        const QTemporaryDir folder;
        const QByteArray path = folder.path().toUtf8();
        QImage red(8, 8, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(folder.filePath("red.png")));
        writeFile(folder.filePath("red.css"), "rect { fill: red }");
        writeFile(folder.filePath("red.xml"), "<rect width='8' height='8' fill='red'/>");
        const QByteArray linking = svgOf(svgImage(path + "/red.png"));
        for (const QByteArray &svg :
             {linking, svgOf(svgImage("data:image/png;base64," + linking.toBase64())),
              svgOf("<rect width='8' height='8'/>",
                    R"(<?xml-stylesheet type="text/css" href=")" + path + R"(/red.css"?>)"),
              svgOf("&red;", "<!DOCTYPE svg [<!ENTITY red SYSTEM '" + path + "/red.xml'>]>")})
            QVERIFY2(middleOf(svg) != Qt::red, svg);
    }

    void anSvgThatMultipliesItsPartsIsRefused()
    {
        QString parts = "<rect id='p0' width='8' height='8'/>";
        for (int level = 1; level < 40; ++level) {
            parts += QString("<g id='p%1'><use xlink:href='#p%2'/><use xlink:href='#p%2'/></g>")
                         .arg(level)
                         .arg(level - 1);
        }
        VERIFY_REFUSED(decodePicture(svgOf(parts.toUtf8())), "too many parts");
    }

    void aPictureIsTurnedAsItsCameraSays()
    {
        const QImage picture = lattice(4, 8, 8);
        const QByteArray exifForQuarterTurn = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        QCOMPARE(textOf(importBytes(encoded(picture, "jpg").insert(2, exifForQuarterTurn), {})),
                 textOf(mazeIn(picture.transformed(QTransform().rotate(90)))));
    }

    void whatAFileHoldsDecidesItsFormAndItsNameIsTheTitle()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("Ann's v1.2.png");
        const Record game = Record::of(solved(matchOf("maze-4x4-1")));
        game.save(path);
        QCOMPARE(importFile(path).record.log.bytes(), game.log.bytes());
        writeFile(path, "S#G\n...\n");
        QCOMPARE(importFile(path).record.setup.drawing->title, "Ann's v1.2");
    }

    void whatIsTransparentIsFloor()
    {
        QImage picture = lattice(6, 1, 1);
        const QByteArray wanted = textOf(mazeIn(picture));
        QImage ink(picture.size(), QImage::Format_ARGB32);
        ink.fill(Qt::black);
        picture.invertPixels();
        ink.setAlphaChannel(picture);
        QCOMPARE(textOf(mazeIn(ink)), wanted);
    }
};

MEANDER_SUITE(ImportingTest)
#include "importingtest.moc"
