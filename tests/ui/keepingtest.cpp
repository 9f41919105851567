#include "core/files.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/dialogs/scoresdialog.h"
#include "ui/dialogs/seeddialog.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>

class KeepingTest : public QObject
{
    Q_OBJECT

    static void moveALittle(WindowRig &rig)
    {
        for (int i = 0; i < 3; ++i) {
            rig.tap(routeFromBall(rig.match()).front());
            rig.pass(300);
        }
    }

    static QList<QAction *> entriesOf(WindowRig &rig, Commands::Menu name)
    {
        QMenu *menu = rig.window.commands().menu(name);
        emit menu->aboutToShow();
        return menu->actions();
    }

private slots:
    void init() { WindowRig::wipe(); }

    void launchReturnsToTheLastGameEvenWithoutAQuit()
    {
        {
            WindowRig killed("maze-8x12-7");
            moveALittle(killed);
            for (int i = 0; i < 20; ++i) {
                QTest::qWait(10); // The writer has its own thread.
                killed.pass(100);
            }
            QTRY_VERIFY(GameFolder().unfinished().value(0).record.outcome.time >= 900);
        }
        WindowRig rig;
        QCOMPARE(gameCode(rig.match().setup()), "maze-8x12-7");
        QCOMPARE(rig.phase(), Session::Phase::Paused);
        QCOMPARE(rig.match().outcome().moves, 3);
    }

    void launchReturnsToTheGameThatWasShowing()
    {
        {
            WindowRig earlier("maze-8x12-7");
            moveALittle(earlier);
            earlier.click("Snake");
            earlier.tap(Direction::Right);
            earlier.click("Maze");
            QTest::qWait(2); // Dates count in milliseconds.
            earlier.window.close();
        }
        QCOMPARE(gameCode(WindowRig().match().setup()), "maze-8x12-7");
    }

    void aSecondWindowStartsAnotherGame()
    {
        WindowRig first("maze-4x4-7");
        moveALittle(first);
        WindowRig second;
        QCOMPARE(second.phase(), Session::Phase::Ready);
        second.start(setupFromCode("maze-4x4-8"));
        second.tapToExit();
        first.activate();
        first.tapToExit();
        QCOMPARE(GameFolder().tables().first().scores.size(), 2);
    }

    void aNewGameLeavesTheOldOneReachable()
    {
        WindowRig rig("maze-8x12-7");
        moveALittle(rig);
        rig.tap(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(rig.match().setup().seed != Seed(7));
        const QList<QAction *> entries = entriesOf(rig, Commands::Menu::Unfinished);
        VERIFY_CONTAINS(entries.first()->text(), "Easy · 3 moves");
        entries.first()->trigger();
        Job::waitForAll();
        QCOMPARE(rig.match().outcome(), (Outcome{State::Underway, 0, 3, 900}));
    }

    void aLaterGameTakesThePlaceOfAnUntouchedOne()
    {
        WindowRig rig("maze-8x12-1");
        rig.click("Snake");
        rig.start(setupFromCode("maze-8x12-2"));
        rig.tap(routeFromBall(rig.match()).front());
        rig.start(setupFromCode("snake-16x24-1"));
        rig.click("Maze");
        QCOMPARE(gameCode(rig.match().setup()), "maze-8x12-2");
    }

    void switchingGamesComesBackToTheSameMaze()
    {
        WindowRig rig("maze-8x12-7");
        moveALittle(rig);
        QGuiApplication::clipboard()->setText("Try this: Maze-8x12-gems2-79.");
        rig.trigger(Command::Paste);
        rig.click("Snake");
        rig.click("Maze");
        QCOMPARE(gameCode(rig.match().setup()), "maze-8x12-gems2-79");
        rig.click("Hard");
        QCOMPARE(rulesKey(rig.match().setup()), "maze-30x45-gems2");
    }

    void savingAndOpeningKeepsTheProgress()
    {
        const QTemporaryDir folder;
        WindowRig rig("maze-8x12-7");
        moveALittle(rig);
        rig.chooseFile(Command::Save, folder.filePath("a&b"));
        const QByteArray saved = readFile(folder.filePath("a&b.meander"), 1);
        rig.click("Snake");
        rig.chooseFile(Command::Open, folder.filePath("a&b.meander"));
        QCOMPARE(rig.match().outcome().moves, 3);
        QCOMPARE(entriesOf(rig, Commands::Menu::Recent).first()->text(), "a&&b.meander");
        rig.tapToExit();
        VERIFY_CONTAINS(rig.text(rig.card()), "Rank 1");
        QCOMPARE(readFile(folder.filePath("a&b.meander"), 1), saved);
    }

    void aDroppedFinishedGameNeverRanks()
    {
        const QTemporaryDir folder;
        Record::of(solved(matchOf("maze-8x12-7"))).save(folder.filePath("won.meander"));
        WindowRig rig;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.filePath("won.meander"))});
        // The only constructor that Qt 6.4 has.
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&rig.window, &enter);
        QCoreApplication::sendEvent(&rig.window, &drop);
        Job::waitForAll();
        rig.pass(500);
        QCOMPARE(rig.phase(), Session::Phase::Over);
        rig.window.close();
        QVERIFY(GameFolder().tables().isEmpty());
    }

    void aDamagedGameIsNamedAndCostsNothingElse()
    {
        {
            WindowRig earlier("maze-8x12-7");
            moveALittle(earlier);
            earlier.window.close();
        }
        const QString damaged = GameFolder().newPath(Game::Maze);
        writeFile(damaged, R"({"format": "meander", "version": 99})");
        WindowRig rig;
        VERIFY_CONTAINS(rig.takeMessage(), damaged + ": This game was saved by a newer");
        QCOMPARE(rig.match().outcome().moves, 3);
        QVERIFY(!rig.open(damaged));
        QCOMPARE(rig.match().outcome().moves, 3);
        QCOMPARE(readFile(damaged, 1), R"({"format": "meander", "version": 99})");
    }

    void seedsAndCodesGiveTheSameGame()
    {
        WindowRig rig;
        rig.inDialog<SeedDialog>(Command::NewFromSeed, [](SeedDialog &dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit *>(), " Apple");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        VERIFY_CONTAINS(rig.text(), "seed apple");
        const Grid apple = gridOf(rig.match());
        rig.tap(Qt::Key_C, Qt::ControlModifier);
        rig.click("Snake");
        rig.tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(gridOf(rig.match()) == apple);

        QGuiApplication::clipboard()->setText("maze-1x1-5");
        rig.tap(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.takeMessage(), "2 to 5000");
        QVERIFY(gridOf(rig.match()) == apple);
    }

    void theScoresDialogListsNameResultAndDate()
    {
        const Match match = solved(matchOf("maze-2x2-1"), 1500);
        GameFolder().store(GameFolder().newPath(Game::Maze), Record::of(match, "<i>Bo</i>"));
        WindowRig rig;
        QStringList cells;
        rig.inDialog<ScoresDialog>(Command::HighScores, [&](ScoresDialog &dialog) {
            const QAbstractItemModel *model = dialog.findChild<QTableView *>()->model();
            for (int column = 0; column < model->columnCount(); ++column)
                cells << model->index(0, column).data().toString().trimmed();
        });
        QCOMPARE(cells,
                 (QStringList{"1", "<i>Bo</i>", "0:01.5", "2",
                              QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)}));
    }
};

MEANDER_SUITE(KeepingTest)
#include "keepingtest.moc"
