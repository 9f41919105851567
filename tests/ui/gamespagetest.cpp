#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/dialogs/preview.h"
#include "ui/dialogs/resultchart.h"
#include "ui/dialogs/scoresdialog.h"
#include "ui/support/wording.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/headerbar.h"
#include "ui/widgets/pausesign.h"

#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

/// The Games page, and the rest of what keeps the window calm.
class GamesPageTest : public QObject
{
    Q_OBJECT

    static Confetti *confettiOf(const WindowRig &rig) { return rig.window.findChild<Confetti *>(); }

private slots:
    void init() { WindowRig::wipe(); }

    void eachTileStartsItsKindAndHasAPicture()
    {
        WindowRig rig;
        for (const Game game : {Game::Maze, Game::Snake}) {
            const QList<GameKind> kinds = GameKind::of(game);
            for (const GameKind &kind : kinds) {
                rig.click("Games");
                if (kind.sample().isVersus())
                    WindowRig::answer([&] { rig.clickTile(kind.title); }, &QDialog::accept);
                else
                    rig.clickTile(kind.title, game);
                QVERIFY(rig.view().isVisible());
                QCOMPARE(rig.match().setup().game, game);
                for (const GameKind &other : kinds)
                    QVERIFY2(other.covers(rig.match().setup()) == (other.title == kind.title),
                             qPrintable(kind.title));
            }
        }
        for (const KindTile *tile : rig.window.findChildren<KindTile *>())
            QTRY_VERIFY(tile->findChild<Preview *>());
    }

    void theKeysWorkThePageAndContinueGoesBack()
    {
        WindowRig rig("maze-8x12-1");
        rig.window.resize(960, 760);
        rig.tap(routeFromBall(rig.match()).front());
        rig.tap(Qt::Key_3, Qt::ControlModifier);
        QCoreApplication::processEvents();
        QCOMPARE(rig.phase(), Session::Phase::Paused);
        QCOMPARE(rig.window.focusWidget()->accessibleName(), "Continue");
        VERIFY_CONTAINS(rig.text(), "1 move");
        VERIFY_CONTAINS(rig.text(), "Stars");
        rig.tap(Qt::Key_Return);
        QVERIFY(rig.view().hasFocus());

        rig.click("Games");
        QCoreApplication::processEvents();
        rig.tap(Qt::Key_Down);
        QCOMPARE(rig.window.focusWidget()->accessibleName(), "Squares");
        rig.tap(Qt::Key_Right);
        rig.tap(Qt::Key_Return);
        QCOMPARE(rulesKey(rig.match().setup()), "maze-8x12-hexagon");
        rig.click("Games");
        rig.clickTile("Continue");
        QCOMPARE(gameCode(rig.match().setup()), "maze-8x12-1");
        QCOMPARE(rig.match().outcome().moves, 1);
    }

    void theHeaderShowsTheBestOfTheGameOnTheBoard()
    {
        WindowRig rig("maze-8x12-1");
        rig.tapToExit();
        const QString best = Wording::time(rig.match().outcome().time);
        const auto header = [&] { return rig.text(rig.window.findChild<HeaderBar *>()); };
        rig.start(setupFromCode("maze-9x12-1"));
        rig.pass(1);
        QVERIFY(!header().contains(best));
        rig.start(setupFromCode("maze-8x12-1"));
        QTRY_VERIFY(header().contains(best));
    }

    void aPageLightsNoTabAndOffersNothingToContinueAtFirst()
    {
        WindowRig rig("maze-8x12-1");
        QWidget *tab = rig.window.findChild<HeaderBar *>()->findChild<QToolButton *>();
        const auto isLit = [&] {
            return tab->grab().toImage().pixelColor(4, tab->height() / 2)
                   == tab->palette().highlight().color();
        };
        QVERIFY(isLit());
        rig.click("Games");
        QVERIFY(!isLit());
        QVERIFY(!rig.text().contains("Continue"));
        rig.clickTile("On the board");
        QVERIFY(rig.view().isVisible() && isLit());
    }

    void aTileGivesWhatItsPictureShowsAtThePlayersOwnSize()
    {
        WindowRig rig;
        QStringList keys;
        for (const char *title : {"Weave", "Fog", "Keys", "Ice", "Minotaur", "Squares"}) {
            rig.click("Games");
            rig.clickTile(title, Game::Maze);
            keys << rulesKey(rig.match().setup());
        }
        QCOMPARE(keys, (QStringList{"maze-15x22-weave", "maze-15x22-fog", "maze-15x22-keys",
                                    "maze-8x12-ice", "maze-8x12-minotaur", "maze-15x22"}));
    }

    void aPausedPuzzleStaysInView()
    {
        WindowRig rig("maze-8x12-keys-1");
        rig.tap(wayToExit(rig.match()).front().direction());
        rig.pass(1000);
        const QRect top(0, 0, rig.view().width(), rig.view().height() * 3 / 4);
        const QImage playing = rig.view().grab(top).toImage();
        rig.trigger(Command::Pause);
        rig.pass(1000);
        QCOMPARE(rig.phase(), Session::Phase::Paused);
        QCOMPARE(rig.view().grab(top).toImage(), playing);
    }

    void aTileShowsTheBestOfItsKind()
    {
        const GameFolder folder;
        const Match puzzle = solved(matchOf("maze-8x12-keys-1"));
        folder.store(folder.newPath(Game::Maze), Record::of(puzzle));
        WindowRig rig;
        rig.click("Games");
        for (const KindTile *tile : rig.window.findChildren<KindTile *>())
            QCOMPARE(rig.text(tile).contains(QString::number(puzzle.outcome().moves)),
                     tile->kind().title == "Keys");
    }

    void theGameMenuIsShort()
    {
        const WindowRig rig;
        QList<QAction *> entries = rig.window.commands().menu(Commands::Menu::Game)->actions();
        entries.removeIf(std::mem_fn(&QAction::isSeparator));
        QVERIFY(entries.size() <= 11);
    }

    void theCardLeavesTheMazeInViewAndABestIsCelebrated()
    {
        for (const QSize size : {QSize(960, 760), QSize(480, 400), QSize(480, 900)}) {
            WindowRig::wipe();
            WindowRig rig("maze-8x12-1");
            rig.window.resize(size);
            QCoreApplication::processEvents();
            for (const Direction way : routeFromBall(rig.match()))
                rig.tap(way);
            while (!rig.card())
                rig.pass(16);
            QVERIFY(confettiOf(rig)->isVisible());
            const QRect maze = rig.view()
                                   .mapFromScene(QRectF(rig.view().board()->board().bounds()))
                                   .boundingRect();
            QVERIFY(rig.view().rect().contains(maze) && !maze.intersects(rig.card()->geometry())
                    && maze.width() > 200);
            rig.pass(2000);
            QCOMPARE(rig.clock.interval(), 0);
            QVERIFY(!confettiOf(rig)->isVisible());

            rig.click("Retry");
            for (const Direction way : routeFromBall(rig.match())) {
                rig.pass(50);
                rig.tap(way);
            }
            while (!rig.card())
                rig.pass(16);
            QVERIFY(!confettiOf(rig)->isVisible());
            QTest::mouseClick(rig.view().viewport(), Qt::LeftButton, {}, {30, 30});
            rig.view().setFocus();
            rig.tap(Qt::Key_Escape);
            QVERIFY(!rig.card());
        }
    }

    void fogIsDarkAndAPauseHasItsSign()
    {
        WindowRig rig("maze-15x22-fog-1");
        const auto lightAt = [&](QPointF place) {
            return qGray(rig.view().grab().toImage().pixel(rig.view().mapFromScene(place)));
        };
        QVERIFY(lightAt({12.5, 10.5}) < 40 && lightAt({0.85, 0.85}) > 180);
        rig.tap(routeFromBall(rig.match()).front());
        QVERIFY(!rig.window.findChild<PauseSign *>()->isVisible());
        rig.tap(Qt::Key_Space);
        QVERIFY(rig.window.findChild<PauseSign *>()->isVisible());
    }

    void highScoresAddsUpAndChartsTheResults()
    {
        const GameFolder folder;
        for (const int pace : {3000, 1000, 2000}) {
            Record record = Record::of(solved(matchOf("maze-2x2-1"), pace));
            record.date = record.date.addDays(pace == 3000 ? -2 : pace == 1000 ? -1 : 0);
            folder.store(folder.newPath(Game::Maze), record);
        }
        WindowRig rig("maze-2x2-1");
        rig.inDialog<ScoresDialog>(Command::HighScores, [&](ScoresDialog &dialog) {
            dialog.findChild<QTabWidget *>()->setCurrentIndex(1);
            Job::waitForAll();
            QCoreApplication::processEvents();
            VERIFY_CONTAINS(rig.text(&dialog),
                            "3\nMazes solved\n0\nPuzzles solved\n3\nDays played");
            QCOMPARE(dialog.findChild<ResultChart *>()->accessibleDescription(),
                     "0:03.0, 0:01.0, 0:02.0");
        });
    }
};

MEANDER_SUITE(GamesPageTest)
#include "gamespagetest.moc"
