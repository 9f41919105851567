#include "core/ball/arrowplan.h"
#include "tests/support/games.h"
#include "tests/support/repaints.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/scene/mazescene.h"

/// A frame repaints only what moved. These check that what it leaves on screen is right.
class RepaintTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { WindowRig::wipe(); }

    void smallRepaintsAddUpToTheWholePicture_data()
    {
        QTest::addColumn<QString>("code");
        for (const char *code : {"maze-15x22-loops60-fog-gems9-1", "maze-50x70-1",
                                 "maze-20x30-circle-loops60-fog-gems9-1",
                                 "maze-20x30-weave-loops60-1", "maze-20x30-hexagon-fog-1",
                                 "snake-8x12-goal0-1", "snake-8x12-goal0-wrap-foods2-bonuses-1"})
            QTest::newRow(code) << code;
    }

    void smallRepaintsAddUpToTheWholePicture()
    {
        QFETCH(QString, code);
        WindowRig rig(code);
        Random random(1, Random::Stream::Walls);
        PaintedArea painted;
        constexpr int turns = 400;
        for (int turn = 1; turn <= turns; ++turn) {
            if (turn == turns)
                rig.view().viewport()->installEventFilter(&painted);
            rig.tap(rig.match().ball() ? Direction(random.below(4)) : tourDirection(rig.match()));
            rig.clock.stall(random.below(80)); // A late frame has more to wipe.
            showFrames(rig, 3);
            // A later frame may paint over a fault, so the end alone would not tell.
            if (turn % 13 == 0)
                QCOMPARE(stalePixels(rig.window), 0);
        }
        int area = 0;
        for (const QRect &rect : painted.region)
            area += rect.width() * rect.height();
        QVERIFY(area > 0 && area < rig.view().width() * rig.view().height() / 3);
        QCOMPARE(stalePixels(rig.window), 0);
    }

    // The cells near them are cut into bands, and a band's edge may run through either.
    void twoRepaintsSideBySideLeaveNoGap_data()
    {
        smallRepaintsAddUpToTheWholePicture_data();
        QTest::newRow("large squares") << "maze-8x12-loops60-1";
    }
    void twoRepaintsSideBySideLeaveNoGap()
    {
        QFETCH(QString, code);
        WindowRig rig(code);
        Random random(1, Random::Stream::Walls);
        for (int move = 0; move < 150 && rig.match().ball(); ++move)
            rig.tap(Direction(random.below(4)));
        rig.pass(5000);
        showFrames(rig, 2);
        const auto anyPatch = [&] {
            return QRect(random.below(rig.view().width()), random.below(rig.view().height()), 90,
                         90);
        };
        for (int tries = 0; tries < 30; ++tries) {
            rig.view().viewport()->repaint(QRegion(anyPatch()) + anyPatch() + anyPatch());
            QCOMPARE(stalePixels(rig.window), 0);
        }
    }

    // A whole repaint copies a mesh's tiles as they are. A new scene draws them afresh.
    void aMeshsTilesKeepUpWithTheBall()
    {
        for (const Tiling &tiling : allTilings().subspan(1)) {
            WindowRig rig(QString("maze-20x30-%1-fog-1").arg(tiling.key));
            for (int move = 0; move < 60; ++move) {
                rig.tap(ArrowPlan(*rig.match().ball()).keyFor(wayToExit(rig.match()).front()));
                showFrames(rig, 2);
            }
            showFrames(rig, 60);
            const QImage played = rig.view().grab().toImage();
            rig.view().setBoard(BoardScene::of(rig.match(), rig.view().board()->look()));
            qobject_cast<MazeScene *>(rig.view().board())->showArrowKeys();
            QVERIFY2(rig.view().grab().toImage() == played, tiling.key);
        }
    }

    void tilesLeaveNoSeam()
    {
        for (const Tiling &tiling : allTilings().subspan(1)) {
            const Maze maze = mazeOf(setupFromCode(QString("maze-8x12-%1-3").arg(tiling.key)));
            const BoardStyle style{.floor = Qt::white,
                                   .wall = Qt::black,
                                   .solid = Qt::white,
                                   .wallWidth = 0.12,
                                   .borderWidth = 0.12};
            for (const int scale : {37, 72, 108}) {
                MeshPainter board(*maze.board.mesh(), style);
                const QImage whole = board.picture(maze.board.bounds().size() * scale);
                QImage tiled(whole.size(), whole.format());
                tiled.fill(Qt::transparent);
                QPainter painter(&tiled);
                painter.scale(scale, scale);
                board.paintWalls(painter, maze.board.bounds());
                board.paintBorder(painter, maze.board.bounds());
                int seams = 0;
                forEachCell(whole.rect(), [&](QPoint pixel) {
                    const QRgb one = whole.pixel(pixel);
                    const QRgb other = tiled.pixel(pixel);
                    seams +=
                        int(qAlpha(one & other) == 255 && qAbs(qGray(one) - qGray(other)) > 100);
                });
                QVERIFY2(seams == 0, tiling.key);
            }
        }
    }

    // With cells under a pixel, even a whole repaint draws from a cache. A new scene has none.
    void aFarViewKeepsUpWithTheBall()
    {
        WindowRig rig("maze-900x900-fog-1");
        rig.trigger(Command::Fit);
        showFrames(rig, 60);
        const QImage atStart = rig.view().grab().toImage();
        const std::vector route = routeFromBall(rig.match());
        for (int move = 0; move < 3000; ++move)
            rig.tap(route.at(move));
        rig.pass(5000);
        rig.trigger(Command::Fit);
        rig.pass(1000);
        const QImage keptUp = rig.view().grab().toImage();
        QVERIFY(keptUp != atStart);
        rig.view().setBoard(BoardScene::of(rig.match(), rig.view().board()->look()));
        QVERIFY(keptUp == rig.view().grab().toImage());
    }
};

MEANDER_SUITE(RepaintTest)
#include "repainttest.moc"
