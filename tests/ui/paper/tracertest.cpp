#include "ui/paper/pictures/tracer.h"

#include "core/ball/course.h"
#include "core/board/tiling.h"
#include "core/maze/solver.h"
#include "core/setup/gamecode.h"
#include "tests/support/suite.h"
#include "ui/paper/exporting.h"
#include "ui/paper/figure.h"
#include "ui/paper/pagepainter.h"
#include "ui/render/geometry.h"
#include "ui/render/pixelspace.h"

#include <QPainter>
#include <QRandomGenerator>

class TracerTest : public QObject
{
    Q_OBJECT

    /// A picture of a maze, and the middles of the cells on its route.
    struct Sample
    {
        QImage picture;
        QPolygonF way;
        qreal cell = 0;
    };

    static Sample sampleOf(const QByteArray &tiling, int seed = 1, int loops = 0)
    {
        Setup setup{.rows = 10, .columns = 12, .seed = Seed(quint64(seed)), .loops = loops};
        while (allTilings()[size_t(setup.tiling)].key != tiling)
            ++setup.tiling;
        return sampleOf(setup);
    }

    static Sample sampleOf(const Setup &setup)
    {
        const Maze maze = mazeOf(setup);
        Sample sample{pictureOf({.mazes = {setup}}).convertToFormat(QImage::Format_RGB32), {}};
        sample.cell =
            qreal(sample.picture.width()) / Figure::extentOf(maze.board.bounds().size()).width();
        Cell cell = maze.start;
        const auto visit = [&] {
            const QPointF margin(Figure::margin, Figure::margin);
            sample.way.append((centreOf(maze.board, cell) + margin) * sample.cell);
        };
        visit();
        for (const Side side : shortestRoute(maze).value_or(Route())) {
            cell = maze.board.neighbour(cell, side);
            visit();
        }
        return sample;
    }

    static void warp(Sample &sample, const QTransform &transform)
    {
        const QTransform placed =
            QImage::trueMatrix(transform, sample.picture.width(), sample.picture.height());
        const QImage warped = sample.picture.transformed(transform, Qt::SmoothTransformation);
        sample.picture = blank(warped.size());
        QPainter(&sample.picture).drawImage(0, 0, warped);
        sample.way = placed.map(sample.way);
        sample.cell *= std::hypot(transform.m11(), transform.m12());
    }

    static void distort(Sample &sample, const QByteArray &how)
    {
        QImage &picture = sample.picture;
        const auto blend = [&](QPainter::CompositionMode mode, const QBrush &brush) {
            QPainter painter(&picture);
            painter.setCompositionMode(mode);
            painter.fillRect(picture.rect(), brush);
        };
        if (how == "small") {
            warp(sample, QTransform::fromScale(14 / sample.cell, 14 / sample.cell));
        } else if (how == "tilted") {
            warp(sample, QTransform().rotate(17));
        } else if (how == "in perspective") {
            warp(sample, QTransform(1, 0, 0, 0.1, 1, 0.3 / picture.height(), 0, 0, 1));
        } else if (how == "blurred") {
            const QSize size = picture.size();
            for (const QSize &step : {size * (9 / sample.cell), size})
                picture = picture.scaled(step, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        } else if (how == "coloured") {
            blend(QPainter::CompositionMode_Screen, QColor(230, 120, 0));
        } else if (how == "light on dark") {
            picture.invertPixels();
        } else if (how == "shaded") {
            QLinearGradient light(0, 0, picture.width(), picture.height());
            light.setStops({{0, QColor(240, 225, 200)}, {1, QColor(80, 70, 60)}});
            blend(QPainter::CompositionMode_Multiply, light);
        } else if (how == "on a table") {
            const QImage page = picture;
            picture = page.copy(page.rect().adjusted(0, 0, 80, 80));
            picture.fill(QColor(70, 50, 30));
            QPainter(&picture).drawImage(40, 40, page);
            sample.way.translate(40, 40);
        } else if (how == "framed and captioned") {
            QPainter painter(&picture);
            painter.setPen(QPen(Qt::black, 3));
            painter.drawRect(picture.rect().adjusted(2, 2, -3, -3));
            QFont font;
            font.setPixelSize(int(sample.cell * 0.8));
            painter.setFont(font);
            painter.drawText(picture.rect().adjusted(0, 8, 0, 0), Qt::AlignHCenter, "Find the way");
        }
    }

    static QImage blank(QSize size)
    {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(Qt::white);
        return picture;
    }

    static TracedMaze trace(const QImage &picture, std::optional<QPointF> from = {},
                            std::optional<QPointF> to = {})
    {
        return traceMaze(picture, from, to, Progress::unwatched());
    }

    /// "right", "wrong", or the refusal.
    static QString verdictOn(const Sample &sample, std::optional<QPointF> from = {},
                             std::optional<QPointF> to = {})
    {
        try {
            return follows(trace(sample.picture, from, to), sample) ? "right" : "wrong";
        } catch (const Refusal &refusal) {
            return refusal.message();
        }
    }

    /// For each node, the next on the way to the goal, or -1.
    static QList<int> nextNodesOf(const TracedMaze &maze)
    {
        QList<int> next(maze.nodes.size(), -1);
        next[maze.goal] = maze.goal;
        QList reached{maze.goal};
        for (int done = 0; done < reached.size(); ++done) {
            for (const auto &[a, b] : maze.links) {
                const int other = a == reached[done] ? b : a;
                if ((a == reached[done] || b == reached[done]) && next[other] < 0) {
                    next[other] = reached[done];
                    reached.append(other);
                }
            }
        }
        return next;
    }

    static bool follows(const TracedMaze &maze, const Sample &sample)
    {
        const QList<int> next = nextNodesOf(maze);
        QPolygonF route{maze.nodes[maze.goal]};
        for (int node = maze.start; node != maze.goal && node >= 0; node = next[node])
            route.append(maze.nodes[node]);
        const auto staysNear = [&](const QPolygonF &these, const QPolygonF &those) {
            return std::ranges::all_of(these, [&](QPointF a) {
                return std::ranges::any_of(
                    those, [&](QPointF b) { return QLineF(a, b).length() < 1.1 * sample.cell; });
            });
        };
        return staysNear(route, sample.way) && staysNear(sample.way, route);
    }

    /// Cells of 30 pixels, drawn with lines where the rows have # beside #.
    static QImage drawn(const QStringList &rows)
    {
        QImage picture = blank(QSize(int(rows[0].size()) + 3, int(rows.size()) + 3) * 15);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 3));
        const auto isWall = [&](QPoint at) { return rows.value(at.y()).mid(at.x(), 1) == "#"; };
        forEachCell(QRect(0, 0, int(rows[0].size()), int(rows.size())), [&](QPoint at) {
            for (const QPoint to : {at + QPoint(1, 0), at + QPoint(0, 1)}) {
                if (isWall(at) && isWall(to))
                    painter.drawLine((at + QPoint(2, 2)) * 15, (to + QPoint(2, 2)) * 15);
            }
        });
        return picture;
    }

    /// Both gaps open on one bay, and the way between them goes round the bottom.
    static QImage bayed()
    {
        return drawn({"#######     #######", //
                      "#     #     #     #", //
                      "# ### #     # ### #", //
                      "# #             # #", //
                      "# # ###     ### # #", //
                      "# #   #     #   # #", //
                      "# ### ####### ### #", //
                      "#   #   #       # #", //
                      "### ##### ####### #", //
                      "#   #   #   #     #", //
                      "# ### # ##### #####", //
                      "#     #           #", //
                      "###################"});
    }

    static int movesOf(const TracedMaze &maze)
    {
        const QList<int> next = nextNodesOf(maze);
        int moves = 0;
        for (int node = maze.start; node != maze.goal; node = next[node])
            ++moves;
        return moves;
    }

    static void addTilings()
    {
        QTest::addColumn<QByteArray>("tiling");
        for (const char *tiling : {"square", "hexagon", "triangle", "circle"})
            QTest::newRow(tiling) << QByteArray(tiling);
    }

private slots:
    void findsTheWay_data() { addTilings(); }
    void findsTheWay()
    {
        QFETCH(QByteArray, tiling);
        int seed = 0;
        for (const char *how : {"plain", "small", "tilted", "in perspective", "blurred", "coloured",
                                "light on dark", "shaded", "on a table", "framed and captioned"}) {
            Sample sample = sampleOf(tiling, ++seed);
            distort(sample, how);
            QCOMPARE(how + verdictOn(sample, sample.way.first(), sample.way.last()),
                     how + QString("right"));
            QCOMPARE(how + verdictOn(sample), how + QString("right"));
        }
    }

    void givesABoardForArrowKeys_data() { addTilings(); }
    void givesABoardForArrowKeys()
    {
        QFETCH(QByteArray, tiling);
        const Sample sample = sampleOf(tiling, 3, 30);
        const TracedMaze maze = trace(sample.picture);
        QVERIFY(!nextNodesOf(maze).contains(-1));
        QList<QList<QLineF>> leaving(maze.nodes.size());
        for (const auto &[a, b] : maze.links) {
            const QLineF link(maze.nodes[a], maze.nodes[b]);
            QVERIFY(link.length() >= 0.4 * maze.spacing && link.length() <= 1.5 * maze.spacing);
            for (int step = 0; step <= 50; ++step) {
                const QPointF point = link.pointAt(step / 50.0);
                const bool isOnFlag = QLineF(point, sample.way.last()).length() < 0.4 * sample.cell;
                QVERIFY(isOnFlag || qGray(sample.picture.pixel(point.toPoint())) > 128);
            }
            leaving[a].append(link);
            leaving[b].append({link.p2(), link.p1()});
        }
        for (const QList<QLineF> &links : leaving) {
            QVERIFY(links.size() <= 4);
            for (const QLineF &a : links) {
                for (const QLineF &b : links)
                    QVERIFY(&a == &b || a.angleTo(b) > 40);
            }
        }
    }

    void looksPastADrawnRoute()
    {
        Sample sample = sampleOf("hexagon");
        QPainter painter(&sample.picture);
        painter.setPen(QPen(QColor(140, 140, 140), sample.cell * 0.4, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawPolyline(sample.way);
        QCOMPARE(verdictOn(sample), "right");
    }

    void countsAGapIntoABayOnce()
    {
        QCOMPARE(verdictOn(sampleOf(setupFromCode("maze-9x13-hexagon-calendar-20270104"))),
                 "right");
    }

    void keepsOneNodeToASquare()
    {
        const TracedMaze maze = trace(sampleOf("square").picture);
        QVERIFY(std::abs(maze.nodes.size() - 10 * 12) <= 2);
        QCOMPARE(maze.links.size(), maze.nodes.size() - 1);
    }

    void neverCrossesABay()
    {
        QVERIFY(movesOf(trace(bayed())) > 24);
        QVERIFY(movesOf(trace(bayed(), QPointF(130, 75), QPointF(200, 75))) > 24);
    }

    void leadsOutToAFarEnd()
    {
        Sample sample = sampleOf("square");
        sample.picture = blank(sample.picture.size() * 2);
        const int margin = qRound(Figure::margin * sample.cell) - 4;
        const QImage maze = sampleOf("square").picture;
        QPainter(&sample.picture)
            .drawImage(0, 0, maze.copy(0, 0, maze.width() - margin, maze.height()));
        const QPointF far = sample.way.last() + QPointF(2.8 * sample.cell, 0);
        const TracedMaze traced = trace(sample.picture, {}, far);
        QVERIFY(QLineF(traced.nodes[traced.goal], far).length() < sample.cell / 4);
        QCOMPARE(traced.links.size(), traced.nodes.size() - 1);
    }

    void takesColouredMarksForTheEnds()
    {
        Sample sample = sampleOf("hexagon");
        sample.way = sample.way.mid(3, sample.way.size() - 8);
        QPainter painter(&sample.picture);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::red);
        painter.drawEllipse(sample.way.first(), sample.cell * 0.4, sample.cell * 0.4);
        painter.setBrush(Qt::darkGreen);
        painter.drawEllipse(sample.way.last(), sample.cell * 0.4, sample.cell * 0.4);
        const TracedMaze maze = trace(sample.picture);
        QVERIFY(follows(maze, sample));
        QVERIFY(QLineF(maze.nodes[maze.start], sample.way.last()).length() < sample.cell);
    }

    void refusesAWayThroughAFaintWall()
    {
        QImage picture = bayed();
        QPainter painter(&picture);
        painter.fillRect(QRect(86, 124, 8, 22), Qt::white);
        painter.fillRect(QRect(89, 124, 3, 22), QColor(185, 185, 185));
        VERIFY_REFUSED(trace(picture, QPointF(105, 135), QPointF(45, 195)), "in doubt");
    }

    void refusesEndsThatAreNotJoined()
    {
        QImage picture = bayed();
        QPainter(&picture).fillRect(QRect(149, 180, 3, 30), Qt::black);
        VERIFY_REFUSED(trace(picture, QPointF(105, 75), QPointF(225, 75)), "joins the two ends");
        VERIFY_REFUSED(trace(picture, QPointF(130, 75), QPointF(200, 75)), "joins the two ends");
        VERIFY_REFUSED(trace(picture), "joins the two ends");
    }

    void refusesAWeave()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            const Sample sample = sampleOf("weave", seed, seed % 2 * 50);
            VERIFY_REFUSED(trace(sample.picture, sample.way.first(), sample.way.last()), "cross");
        }
    }

    void refusesAWeaveWithFewCrossings()
    {
        for (const char *code : {"maze-4x4-weave-1", "maze-4x4-weave-4", "maze-3x8-weave-2",
                                 "maze-5x5-weave-loops100-3"})
            VERIFY_REFUSED(trace(pictureOf({{setupFromCode(code)}})), "crosses over");
    }

    void refusesMeandersOwnPages()
    {
        for (const char *code : {"maze-6x10-1", "maze-5x6-1", "maze-6x10-triangle-1"}) {
            for (const int perPage : {2, 4, 6}) {
                const Worksheet sheet{.mazes = Worksheet::series(setupFromCode(code), perPage),
                                      .perPage = perPage};
                QImage page = blank(sheet.uprightLayout().fullRectPoints().size());
                QPainter painter(&page);
                PagePainter(sheet, sheet.uprightLayout()).paint(painter, 0);
                painter.end();
                VERIFY_REFUSED(trace(page), "several mazes");
            }
        }
    }

    void refusesSeveralMazes()
    {
        const QImage round = sampleOf("circle").picture;
        QImage page = blank(round.size() * 3);
        QPainter painter(&page);
        painter.drawImage(0, 0, round);
        painter.drawImage(round.width(), 0, sampleOf("hexagon").picture);
        VERIFY_REFUSED(trace(page), "several mazes");
    }

    void refusesWhatIsNoMaze()
    {
        VERIFY_REFUSED(trace(blank({640, 480})), "blank");
        VERIFY_REFUSED(trace(blank({1, 1})), "no maze");
        const auto speckled = [](int side) {
            QRandomGenerator random(1);
            QImage picture = blank({side, side});
            forEachCell(picture.rect(), [&](QPoint at) {
                picture.setPixelColor(at, random.bounded(2) ? Qt::black : Qt::white);
            });
            return picture;
        };
        VERIFY_REFUSED(trace(speckled(600)), "corridors");
        VERIFY_REFUSED(trace(speckled(29).scaled(580, 580)), "maze");
        QImage page = blank({600, 600});
        QPainter(&page).drawText(page.rect(), Qt::TextWordWrap,
                                 QString("Not a maze. ").repeated(300));
        VERIFY_REFUSED(trace(page), "maze");
    }

    void canBeCancelled()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, traceMaze(bayed(), {}, {}, progress));
    }
};

MEANDER_SUITE(TracerTest)
#include "tracertest.moc"
