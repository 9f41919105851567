#include "core/ball/adventure.h"
#include "core/ball/arrowplan.h"
#include "tests/support/games.h"
#include "tests/support/repaints.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/dialogs/calendardialog.h"
#include "ui/pages/levelbutton.h"
#include "ui/scene/mazescene.h"
#include "ui/support/wording.h"
#include "ui/widgets/keyring.h"

#include <QCalendarWidget>
#include <QClipboard>
#include <QMenu>

/// Puzzles, the Adventure and the daily calendar in the window.
class PuzzlePlayTest : public QObject
{
    Q_OBJECT

    static QString codeOfLevel(int number) { return gameCode(Level::all()[number - 1].setup); }

    static void tapSide(WindowRig &rig, Side side)
    {
        side == waiting ? rig.tap(Qt::Key_Space)
                        : rig.tap(ArrowPlan(*rig.match().ball()).keyFor(side));
        rig.pass(60);
    }

    /// Plays the fewest moves that lead to such a state.
    static void reach(WindowRig &rig, const std::function<bool(const Walker &)> &isWanted)
    {
        const Course &course = rig.match().ball()->course();
        QSet<int> seen;
        for (QList<std::pair<Walker, Route>> queue{{rig.match().ball()->walker(), {}}};
             !queue.isEmpty();) {
            const auto [walker, route] = queue.takeFirst();
            if (isWanted(walker)) {
                for (const Side side : route)
                    tapSide(rig, side);
                return rig.pass(2000);
            }
            for (const Side side : movesFrom(course, walker)) {
                const Walker next = step(course, walker, side);
                if (course.isExit(next.cell) || seen.contains(course.stateOf(next)))
                    continue;
                seen << course.stateOf(next);
                queue.emplaceBack(next, route).second.push_back(side);
            }
        }
        QFAIL("There is no such state");
    }

    static QList<LevelButton *> stonesOf(const WindowRig &rig)
    {
        return rig.window.findChildren<LevelButton *>();
    }

private slots:
    void init() { WindowRig::wipe(); }

    void theAdventureGoesFromMapToLevelToNextAndBack()
    {
        WindowRig rig;
        rig.click("Games");
        rig.click("Map");
        QVERIFY(!rig.view().isVisible());
        QVERIFY(stonesOf(rig)[2]->isEnabled() && !stonesOf(rig)[3]->isEnabled());
        rig.tap(Qt::Key_Return);
        QCOMPARE(rig.match().setup(), Level::all()[0].setup);
        QCOMPARE(rig.view().board()->look().world, World::Garden);
        rig.pass(20);
        VERIFY_CONTAINS(rig.text(), "An arrow lets you pass");
        rig.tapToExit();
        VERIFY_CONTAINS(rig.text(rig.card()), "Perfect!");
        rig.click("Next level");
        QCOMPARE(rig.match().setup(), Level::all()[1].setup);
        tapSide(rig, wayToExit(rig.match()).front());

        rig.click("Map");
        rig.activate(); // On a busy machine a progress dialog may come between.
        QCOMPARE(stonesOf(rig)[0]->accessibleDescription(), "3 of 3 stars");
        QVERIFY(stonesOf(rig)[1]->hasFocus() && stonesOf(rig)[3]->isEnabled());
        rig.tap(Qt::Key_Escape);
        QVERIFY(rig.view().hasFocus());
        rig.trigger(Command::New);
        QCOMPARE(rulesKey(rig.match().setup()), "maze-15x22");
        QVERIFY(!rig.view().board()->look().world);
        rig.trigger(Command::Adventure);
        QTest::mouseClick(stonesOf(rig)[1], Qt::LeftButton);
        Job::waitForAll();
        QCOMPARE(rig.match().outcome().moves, 1);
    }

    void everyWorldIsPlayedByKeysAndComesToRest()
    {
        for (const int number : {6, 16, 30, 41, 51}) {
            WindowRig rig(codeOfLevel(number));
            QCOMPARE(rig.clock.interval(), 0);
            rig.tapToExit();
            QCOMPARE(rig.match().outcome().moves, Level::all()[number - 1].par);
            QCOMPARE(rig.view().board()->focus(),
                     centreOf(rig.match().ball()->board(), rig.match().ball()->ball()));
            QVERIFY(rig.card());
            rig.pass(1500); // For the confetti.
            QCOMPARE(rig.clock.interval(), 0);
        }
    }

    void nothingIsLeftBehindOnTheScreen()
    {
        for (const int number : {13, 30, 39, 50}) {
            WindowRig rig(codeOfLevel(number));
            Route route = wayToExit(rig.match());
            route.pop_back();
            for (const Side side : route) {
                tapSide(rig, side);
                showFrames(rig, 8);
            }
            showFrames(rig, 50);
            QCOMPARE(stalePixels(rig.window), 0);
            for (size_t undone = 0; undone < route.size(); ++undone) {
                rig.tap(Qt::Key_U);
                showFrames(rig, 8);
            }
            showFrames(rig, 50);
            QCOMPARE(stalePixels(rig.window), 0);
        }
    }

    void beingCaughtOrStuckSaysSoAndIsUndone()
    {
        WindowRig rig(codeOfLevel(53));
        const BallRules &ball = *rig.match().ball();
        reach(rig, [&](const Walker &walker) {
            return ball.course().isHopeless(walker) && !walker.isCaught();
        });
        VERIFY_CONTAINS(rig.text(), "no way to the flag from here. Press U");
        reach(rig, &Walker::isCaught);
        VERIFY_CONTAINS(rig.text(), "Caught!");
        rig.trigger(Command::Pause);
        VERIFY_CONTAINS(rig.text(), "Caught!");
        while (ball.canUndo())
            rig.click("Undo");
        rig.pass(3000);
        QCOMPARE(ball.walker(), ball.course().firstWalker());
        QCOMPARE(rig.view().board()->focus(), QPointF(0.5, 0.5));
        QVERIFY(!rig.text().contains("undo"));
    }

    void aLockedDoorSaysWhyAndAKeyIsShown()
    {
        WindowRig rig(codeOfLevel(13));
        const Course &course = rig.match().ball()->course();
        const Board &board = course.maze.board;
        const auto *ring = rig.window.findChild<KeyRing *>();
        reach(rig, [&](const Walker &walker) {
            for (const Side side : Sides(board.passages(walker.cell))) {
                if (course.tiles[board.neighbour(walker.cell, side)].kind == Tile::Kind::Door)
                    return walker.keys == 0;
            }
            return false;
        });
        VERIFY_CONTAINS(rig.text(), "This door needs the round key");
        reach(rig, [](const Walker &walker) { return walker.keys != 0; });
        QVERIFY(ring->isVisible());
        QCOMPARE(ring->accessibleName(), "Keys: 1 of 1");
        rig.tap(Qt::Key_U);
        QCOMPARE(ring->accessibleName(), "Keys: 0 of 1");
    }

    void anExitThatWantsGemsSaysSo()
    {
        WindowRig rig("maze-8x12-gems9-1");
        rig.tapToExit();
        VERIFY_CONTAINS(rig.text(),
                        QString("every gem: %1 more").arg(rig.match().ball()->gemsLeft().size()));
    }

    void aHintSpellsTheNextMovesUntilTheyArePlayed()
    {
        WindowRig rig(codeOfLevel(54));
        const auto *scene = qobject_cast<MazeScene *>(rig.view().board());
        Route route = wayToExit(rig.match());
        route.resize(5);
        rig.click("Hint");
        QVERIFY(!rig.match().outcome().ranked);
        for (; !route.empty(); route.erase(route.begin())) {
            QVERIFY(scene->showsRoute());
            QVERIFY(rig.text().split(u'\n').contains("Next: " + Wording::keys(route)));
            tapSide(rig, route.front());
        }
        QVERIFY(!scene->showsRoute() && !rig.text().contains("Next:"));
    }

    void aHeldKeyMakesOneMoveAgainstTheMinotaur()
    {
        WindowRig rig(codeOfLevel(60));
        rig.press(routeFromBall(rig.match()).front());
        rig.pass(2000);
        QCOMPARE(rig.match().outcome().moves, 1);
    }

    void thePuzzleMenuCombinesPiecesAndNewKeepsThem()
    {
        WindowRig rig("maze-8x12-hexagon-1");
        const auto choose = [&](int index) {
            rig.window.commands().choices(Commands::Menu::Puzzle)[index]->trigger();
            Job::waitForAll();
            return rulesKey(rig.match().setup());
        };
        QCOMPARE(choose(1), "maze-8x12-hexagon-keys");
        QCOMPARE(choose(4), "maze-8x12-keys-ice");
        rig.trigger(Command::New);
        QCOMPARE(rulesKey(rig.match().setup()), "maze-8x12-keys-ice");
        QVERIFY(!rig.window.commands().presets()[3]->isEnabled());
        QCOMPARE(choose(5), "maze-8x12-minotaur");
        for (const Command command : {Command::Print, Command::Export, Command::CopyPicture}) {
            rig.trigger(command);
            VERIFY_CONTAINS(rig.takeMessage(), "The Minotaur moves");
        }
        QCOMPARE(choose(0), "maze-8x12");
    }

    void theCalendarOpensAPastDayWhoseResultCanBeCopied()
    {
        WindowRig rig;
        const QDate past = QDate::currentDate().addDays(-QDate::currentDate().dayOfWeek() - 6);
        const auto onThatDay = [&](const char *button) {
            rig.inDialog<CalendarDialog>(Command::Calendar, [&](CalendarDialog &dialog) {
                dialog.findChild<QCalendarWidget *>()->setSelectedDate(past);
                VERIFY_CONTAINS(rig.text(&dialog), "Monday: Hexagons");
                WindowRig::press(dialog, button);
            });
            rig.activate();
        };
        onThatDay("&Play");
        QCOMPARE(rig.match().setup(), calendarMaze(past));
        rig.tapToExit();
        VERIFY_CONTAINS(rig.text(rig.card()), "only on its own day");
        rig.click("Copy Result");
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY2(line.startsWith("Meander daily " + past.toString(Qt::ISODate) + " · ★★★ · "),
                 qPrintable(line));
        QGuiApplication::clipboard()->clear();
        onThatDay("Copy &Result");
        QCOMPARE(QGuiApplication::clipboard()->text(), line);
    }
};

MEANDER_SUITE(PuzzlePlayTest)
#include "puzzleplaytest.moc"
