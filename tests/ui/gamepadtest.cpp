#include "core/ball/adventure.h"
#include "core/pilot/autopilot.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/virtualpad.h"
#include "tests/support/windowrig.h"
#include "ui/pages/levelbutton.h"
#include "ui/widgets/pillbutton.h"

#include <QTemporaryDir>

class GamepadTest : public QObject
{
    Q_OBJECT
    using Phase = Session::Phase;
    using enum PadState::Button;

    /// Before the window, so that they are there at launch and outlast its reading.
    struct Sockets
    {
        explicit Sockets(int count)
        {
            while (int(pads.size()) < count)
                pads.push_back(std::make_unique<VirtualPad>());
        }
        std::vector<std::unique_ptr<VirtualPad>> pads;
    };

    struct PadRig : Sockets, WindowRig
    {
        explicit PadRig(const QString &code, int padCount = 1)
            : Sockets(padCount)
            , WindowRig(code)
        {
            read();
        }

        /// Returns false if the pads are not being read.
        bool read()
        {
            const bool isReading = window.gamepads().waitForReading();
            for (int hop = 0; hop < 2; ++hop) // The reading, and then the key or command.
                QCoreApplication::processEvents();
            Job::waitForAll();
            return isReading;
        }
        void set(PadState::Button button, bool down, int pad = 0)
        {
            pads.at(pad)->set(button, down);
            read();
        }
        void push(PadState::Button button, int pad = 0)
        {
            set(button, true, pad);
            set(button, false, pad);
        }
        void push(Direction direction, int pad = 0) { push(PadState::Button(direction), pad); }
        void point(int bearing, double tilt)
        {
            pads.front()->point(bearing, tilt);
            read();
        }
        void flick(int bearing)
        {
            point(bearing, 1);
            pass(60);
            point(0, 0);
        }
        int moves() const { return match().outcome().moves; }
        QString focusedButton() const
        {
            const auto *button = qobject_cast<PillButton *>(window.focusWidget());
            return button ? button->defaultAction()->iconText() : QString();
        }
    };

private slots:
    void init() { WindowRig::wipe(); }

    void aMazeIsPlayedAndItsCardWorked()
    {
        PadRig rig("maze-8x12-1", 2);
        int turn = 0;
        for (const Direction direction : routeFromBall(rig.match())) {
            rig.push(direction, ++turn % 2); // Alone, any pad steers.
            rig.pass(100);
        }
        rig.pass(2000);
        QCOMPARE(rig.match().outcome().state, State::Won);
        const QString first = rig.focusedButton();
        rig.push(Right);
        const QString second = rig.focusedButton();
        QVERIFY(second != first);
        rig.push(Left);
        QCOMPARE(rig.focusedButton(), first);
        for (int step = 0; step < 10 && rig.focusedButton() != "Retry"; ++step) {
            rig.push(Left);
            QVERIFY(rig.card()->isAncestorOf(rig.window.focusWidget()));
        }
        rig.push(A);
        QCOMPARE(rig.phase(), Phase::Ready);
        QVERIFY(rig.window.session().ghost());
    }

    void aGameOfSnakeIsWonWithTheStick()
    {
        PadRig rig("snake-6x6-1");
        Autopilot adviser;
        for (int step = 0; step < 1000 && rig.phase() != Phase::Over; ++step) {
            const int before = rig.moves();
            rig.point(bearingOf(adviser.choose(rig.match().snake()->round())), 0.9);
            for (int wait = 0; wait < 20 && rig.moves() == before; ++wait)
                rig.pass(16);
        }
        QCOMPARE(rig.match().outcome().state, State::Won);
        QVERIFY(rig.match().outcome().ranked);
        rig.pass(2000);
        QVERIFY(rig.card());
        rig.push(B);
        QVERIFY(!rig.card());
        rig.push(Start);
        QCOMPARE(rig.phase(), Phase::Ready);
    }

    void aHeldDirectionRollsAsAHeldKeyDoes()
    {
        const QString code = "maze-15x22-2";
        PadRig rig(code);
        const Direction way = routeFromBall(rig.match()).front();
        rig.set(PadState::Button(way), true);
        rig.pass(300);
        rig.set(PadState::Button(way), false);
        rig.pass(500);
        const int rolled = rig.moves();
        QVERIFY(rolled > 1);
        rig.push(Y);
        QCOMPARE(rig.moves(), 0);
        rig.press(way);
        rig.pass(300);
        rig.release(way);
        QCOMPARE(rig.moves(), rolled);
    }

    void aTremblingStickPressesOnce()
    {
        PadRig rig("maze-15x22-2");
        const int way = bearingOf(routeFromBall(rig.match()).front());
        rig.point(way, 0.4);
        QCOMPARE(rig.moves(), 0);
        for (const auto &[turn, tilt] :
             {std::pair(0, 0.6), {0, 0.4}, {0, 0.6}, {50, 1}, {40, 1}, {-50, 1}, {0, 1}})
            rig.point(way + turn, tilt);
        QCOMPARE(rig.moves(), 1);
        rig.point(way, 0.2);
        rig.point(way, 0.6);
        QCOMPARE(rig.moves(), 2);
    }

    void theStickPointsAlongHexagons()
    {
        PadRig rig("maze-8x12-hexagon-prim-1");
        const BallRules &ball = *rig.match().ball();
        const Route route = wayToExit(rig.match());
        for (const Side side : route)
            rig.flick(ball.board().bearing(ball.ball(), side));
        QCOMPARE(rig.match().outcome().state, State::Won);
        QCOMPARE(rig.moves(), int(route.size()));
    }

    void theButtonsWaitUndoHintAndPause()
    {
        PadRig rig("maze-8x8-minotaur-1");
        const Route route = wayToExit(rig.match());
        route.front() == waiting ? rig.push(A) : rig.push(route.front().direction());
        QCOMPARE(rig.moves(), 1);
        rig.push(A);
        QCOMPARE(rig.moves(), 2);
        rig.push(B);
        QCOMPARE(rig.moves(), 1);
        rig.push(Start);
        QCOMPARE(rig.phase(), Phase::Paused);
        rig.push(A);
        QCOMPARE(rig.phase(), Phase::Running);
        rig.push(X);
        QVERIFY(!rig.match().outcome().ranked);
    }

    void inVersusEachPadKeepsItsSnake()
    {
        PadRig rig("snake-40x60-versus-people4-rivals0-1", 5);
        rig.push(Up, 4);
        QCOMPARE(rig.phase(), Phase::Ready);
        rig.pads.pop_back();
        rig.push(snakeOf(rig.match(), 3).facing(), 3);
        rig.push(Y);
        QCOMPARE(rig.phase(), Phase::Running);

        const auto turns = [&](int player) {
            const auto way = Direction((int(snakeOf(rig.match(), player).facing()) + 1) % 4);
            rig.push(way, player);
            return snakeOf(rig.match(), player).facing() == way;
        };
        QVERIFY(turns(0));
        QVERIFY(turns(1));
        rig.pads[0].reset();
        rig.read();
        QCOMPARE(rig.phase(), Phase::Paused);
        rig.push(Start, 1);
        rig.pass(1400);
        QVERIFY(turns(2));
        QVERIFY(turns(3));
    }

    void theMapIsWorked()
    {
        PadRig rig("maze-8x12-1");
        const auto focusedLevel = [&] {
            const auto *button = dynamic_cast<LevelButton *>(rig.window.focusWidget());
            return button ? button->level().number : 0;
        };
        rig.trigger(Command::Adventure);
        rig.push(B);
        QVERIFY(rig.view().isVisible());
        rig.push(Back);
        QVERIFY(!rig.view().isVisible());
        rig.push(Back);
        QVERIFY(rig.view().isVisible());
        rig.trigger(Command::Adventure);
        rig.push(Left);
        QCOMPARE(focusedLevel(), 1);
        rig.push(Right);
        QCOMPARE(focusedLevel(), 2);
        rig.push(A);
        QCOMPARE(rig.match().setup(), Level::all().at(1).setup);
        QVERIFY(rig.view().isVisible());
    }

    void aHeldDirectionRepeatsOnAPage()
    {
        PadRig rig("maze-8x12-1");
        rig.push(Back);
        QSet<QWidget *> visited;
        const QObject lifetime;
        connect(qApp, &QApplication::focusChanged, &lifetime,
                [&](QWidget *, QWidget *focused) { visited << focused; });
        rig.set(Down, true);
        QTRY_VERIFY(visited.size() >= 3);
        rig.set(Down, false);
    }

    void aDialogIsClosedAndHidesTheBoard()
    {
        PadRig rig("maze-8x12-1");
        rig.inDialog<QDialog>(Command::HowToPlay, [&](QDialog &dialog) {
            rig.push(routeFromBall(rig.match()).front());
            dialog.activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), &dialog);
            rig.push(B);
            QVERIFY(!dialog.isVisible());
        });
        QCOMPARE(rig.moves(), 0);
    }

    void padsAreReadOnlyWhilePluggedInAndTheWindowIsActive()
    {
        const QTemporaryDir devices;
        PadRig rig("maze-8x12-1", 0);
        rig.window.gamepads().watch(devices.path());
        QVERIFY(!rig.read());

        rig.pads.push_back(std::make_unique<VirtualPad>());
        QVERIFY(QDir(devices.path()).mkdir("event9"));
        QTRY_VERIFY(rig.read());
        rig.push(routeFromBall(rig.match()).front());
        QCOMPARE(rig.moves(), 1);

        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(!rig.read());
        rig.push(routeFromBall(rig.match()).front());
        rig.activate();
        QCOMPARE(rig.moves(), 1);
        rig.push(routeFromBall(rig.match()).front());
        QCOMPARE(rig.moves(), 2);

        rig.pads.clear();
        QTRY_VERIFY(!rig.read());
    }
};

MEANDER_SUITE(GamepadTest)
#include "gamepadtest.moc"
