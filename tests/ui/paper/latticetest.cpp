#include "ui/paper/pictures/lattice.h"

#include "core/ball/course.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "ui/paper/exporting.h"
#include "ui/paper/figure.h"
#include "ui/paper/picturemaze.h"
#include "ui/paper/pictures.h"
#include "ui/render/pixelspace.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>

class LatticeTest : public QObject
{
    Q_OBJECT

    static constexpr int cell = 32;

    static Setup usual() { return setupFromCode("maze-9x12-4"); }
    static Grid walls() { return mazeOf(usual()).grid(); }

    static QImage exported(const Setup &setup = usual())
    {
        return pictureOf({{setup}}).convertToFormat(QImage::Format_RGB32);
    }

    static std::optional<LatticeReading> read(const QImage &picture)
    {
        return readLattice(picture, Progress::unwatched());
    }

    static bool readsAs(const QImage &picture, const Setup &setup = usual())
    {
        const std::optional<LatticeReading> reading = read(picture);
        return reading && reading->maze == mazeOf(setup);
    }

    static QImage paper(QSize size, QColor colour = Qt::white)
    {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(colour);
        return picture;
    }

    /// With a whole outer wall, in a margin of one cell.
    static QImage closed(qreal wall, QColor ink = Qt::black, QColor floor = Qt::white)
    {
        const Grid grid = walls();
        QImage picture = paper((grid.bounds().size() + QSize(2, 2)) * cell, floor);
        QPainter painter(&picture);
        painter.setPen({ink, wall});
        for (Cell at = 0; at < grid.indexCount(); ++at) {
            const QPoint corner = (grid.position(at) + QPoint(2, 2)) * cell;
            const QPoint position = grid.position(at);
            if (position.y() < grid.rows() && position.x() < grid.columns()) {
                if (grid.hasWall(at, Direction::Right))
                    painter.drawLine(corner, corner - QPoint(0, cell));
                if (grid.hasWall(at, Direction::Down))
                    painter.drawLine(corner, corner - QPoint(cell, 0));
            }
        }
        return picture;
    }

    static void mark(QImage &picture, QPointF position, QColor colour)
    {
        const QPointF corner = (position + QPointF(1.3, 1.3)) * cell;
        QPainter(&picture).fillRect(QRectF(corner, QSizeF(cell, cell) * 0.4), colour);
    }

    static QImage placed(const QImage &picture, const QTransform &place, QColor ground = Qt::white)
    {
        QImage page = paper({900, 700}, ground);
        QPainter painter(&page);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(place);
        painter.drawImage(0, 0, picture);
        return page;
    }

    static QImage resized(const QImage &picture, QSize size)
    {
        return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private slots:
    void meandersOwnPicturesAreRead()
    {
        for (const char *code : {"maze-2x2-1", "maze-3x7-2", "maze-15x22-3", "maze-70x50-4"}) {
            const Setup setup = setupFromCode(code);
            QVERIFY2(readsAs(exported(setup), setup), code);
            QVERIFY2(
                readsAs(decodePicture(Figure(setup, layCourse(setup), false).toSvg(cell)), setup),
                code);
        }
    }

    void aRouteGemsAndLoopsDoNoHarm()
    {
        Setup setup = usual();
        setup.gems = 4;
        for (const int loops : {0, 60}) {
            setup.loops = loops;
            QVERIFY(readsAs(pictureOf({{setup}, Worksheet::Answers::OnTheMaze}), setup));
        }
    }

    void wallsMayHaveAnyThicknessAndColour()
    {
        for (const qreal wall : {1, 5, 16, 21}) {
            for (const auto &[ink, floor] : {std::pair{Qt::black, Qt::white},
                                             {Qt::red, Qt::white},
                                             {Qt::white, Qt::black},
                                             {Qt::yellow, Qt::darkBlue}}) {
                QVERIFY2(readsAs(closed(wall, ink, floor)),
                         qPrintable(QString("%1, %2").arg(wall).arg(QColor(ink).name())));
            }
        }
    }

    void scaleBlurTiltAndACaptionDoNoHarm()
    {
        QVERIFY(readsAs(resized(exported(), {700, 230})));
        QVERIFY(readsAs(resized(resized(exported(), {150, 120}), {600, 480})));
        QBuffer jpeg;
        QVERIFY(exported().save(&jpeg, "jpg", 15));
        QVERIFY(readsAs(decodePicture(jpeg.data())));
        for (const qreal degrees : {-9.0, 0.7, 4.0})
            QVERIFY(readsAs(placed(exported(), QTransform().translate(150, 150).rotate(degrees))));
        QImage captioned = placed(exported(), {});
        QPainter(&captioned).drawText(70, 380, "Help the mouse to find the cheese");
        QVERIFY(readsAs(captioned));
    }

    void aPhotoIsStraightenedAndEvenlyLit()
    {
        const QImage flat = exported();
        QPolygonF corners(QRectF(flat.rect()));
        corners.removeLast();
        QTransform view;
        QVERIFY(QTransform::quadToQuad(
            corners, QPolygonF({{170, 60}, {760, 110}, {870, 640}, {40, 660}}), view));
        QImage photo = placed(flat, view, QColor(90, 60, 40));
        QLinearGradient shadow(0, 0, 900, 300);
        shadow.setStops({{0, QColor(0, 0, 0, 20)}, {1, QColor(0, 0, 0, 200)}});
        QPainter(&photo).fillRect(photo.rect(), shadow);

        const std::optional<LatticeReading> reading = read(photo);
        QVERIFY(reading && reading->maze == mazeOf(usual()));
        for (const QPointF centre : {QPointF(0.5, 0.5), QPointF(11.5, 8.5)}) {
            const QPointF drawn = (centre + QPointF(Figure::margin, Figure::margin)) * cell;
            QVERIFY(QLineF(reading.value().toPixels.map(centre), view.map(drawn)).length() < 3);
        }
    }

    void arrowsSayWhichGapIsTheStart()
    {
        const Maze maze = read(exported().transformed(QTransform().rotate(180))).value().maze;
        QCOMPARE(maze.start, maze.grid().cellAt(8, 11));
        QCOMPARE(maze.goals, std::vector{maze.grid().cellAt(0, 0)});
    }

    void colouredMarksAreTheEnds()
    {
        for (const QColor start : {Qt::green, Qt::darkGreen, Qt::blue}) {
            QImage picture = closed(3);
            mark(picture, {2, 1}, Qt::red);
            mark(picture, {7, 6}, start);
            const Maze maze = read(picture).value().maze;
            QCOMPARE(maze.start, maze.grid().cellAt(6, 7));
            QCOMPARE(maze.goals, std::vector{maze.grid().cellAt(1, 2)});
        }
    }

    void doubtfulEndsGiveNothing()
    {
        QImage picture = closed(3);
        for (const QPoint position : {QPoint(2, 1), QPoint(7, 6), QPoint(4, 4)})
            mark(picture, position, Qt::red);
        QVERIFY(!read(picture));
    }

    void aMazeWithNoRouteGivesNothing()
    {
        QImage picture = closed(3);
        QPainter painter(&picture);
        painter.setPen({Qt::black, 3});
        painter.drawRect(cell, cell, cell, cell);
        painter.end();
        QVERIFY(!read(picture));
    }

    void otherTilingsGiveNothing()
    {
        Setup setup = usual();
        for (setup.tiling = Tiling::squares + 1; setup.tiling < std::ssize(allTilings());
             ++setup.tiling)
            QVERIFY2(!read(exported(setup)), QByteArray::number(setup.tiling));
    }

    void aSingleCrossingIsRefused()
    {
        VERIFY_REFUSED(read(exported(setupFromCode("maze-3x3-weave-loops100-1"))), "crosses over");

        // Thick walls, and a bridge with thin rails over a straight corridor.
        constexpr int wall = 14;
        const Grid grid = walls();
        Cell bridge = grid.cellAt(4, 1);
        while (grid.passages(bridge) != (1U << int(Direction::Up) | 1U << int(Direction::Down)))
            ++bridge;
        QImage picture = closed(wall);
        const QRect deck = QRect((grid.position(bridge) + QPoint(1, 1)) * cell, QSize(cell, cell))
                           - QMargins(1, 1, 1, 1) * (wall / 2);
        QPainter painter(&picture);
        painter.fillRect(deck.adjusted(-wall, 0, wall, 0), Qt::white);
        painter.fillRect(deck.adjusted(-2, 0, 2, 0), Qt::black);
        painter.fillRect(deck, Qt::white);
        painter.end();
        VERIFY_REFUSED(read(picture), "crosses over");
    }

    void tinyTurnedBlocksAreReadRightOrCalledTooFine()
    {
        int right = 0;
        for (int i = 0; i < 32; ++i) {
            const Maze maze = generateMaze({10, 10, quint64(i)});
            const Grid &grid = maze.grid();
            QImage tiny = paper({21, 21}, Qt::black);
            forEachCell(grid.bounds(), [&](QPoint at) {
                const QPoint room = at * 2 + QPoint(1, 1);
                tiny.setPixelColor(room, Qt::white);
                for (const Direction side : allDirections) {
                    if (grid.isOpen(grid.cellAt(at), side))
                        tiny.setPixelColor(room + offsetOf(side), Qt::white);
                }
            });
            const QImage turned =
                tiny.scaled(tiny.size() * (1 + i % 2))
                    .transformed(QTransform().rotate(std::array{2, -3, 4, 5}[i / 8]),
                                 Qt::TransformationMode(i / 2 % 2));
            const QString refusal = refusalOf([&] {
                const PictureMaze found(turned, {});
                if (!found.isDoubtfulLattice())
                    QVERIFY2(found.maze() == maze, QByteArray::number(i));
                right += int(found.maze() == maze);
            });
            QVERIFY2(refusal.isEmpty() || refusal.contains("too fine"), qPrintable(refusal));
        }
        QVERIFY(right >= 12);
    }

    void whatIsNotOneWholeMazeGivesNothing()
    {
        QImage several = placed(closed(3), {});
        QPainter(&several).drawImage(450, 300, resized(closed(3), {300, 240}));
        QImage noise = paper({300, 300});
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(noise.bits()), 300 * 300);
        for (const QImage &picture :
             {several, closed(3).copy(0, 0, 290, 350), noise, paper({300, 200}), paper({1, 1})})
            QVERIFY2(!read(picture), QByteArray::number(picture.width()));
    }

    void readingCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, readLattice(exported(), progress));
    }
};

MEANDER_SUITE(LatticeTest)
#include "latticetest.moc"
