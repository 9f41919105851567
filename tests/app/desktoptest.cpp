#include "core/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/support/memory.h"

#include <QScreen>
#include <QSessionManager>
#include <QTemporaryDir>

#include <csignal>

/// What a Linux desktop asks of the program: to start, to speak its language and to end.
class DesktopTest : public QObject
{
    Q_OBJECT

    /// The real window, on a game that has one move made and in a home of its own.
    struct Child
    {
        explicit Child(const QString &script)
        {
            Match match = matchOf("maze-8x12-1");
            match.play(Input::steer(routeFromBall(match).front()));
            Record::of(match).save(home.filePath("game.meander"));
            process.setWorkingDirectory(home.path());
            process.start("sh", {"-c",
                                 "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM; export "
                                 "XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD; "
                                     + script,
                                 MEANDER_PROGRAM});
            process.waitForStarted(); // Until then it has this program's signal handlers.
        }

        /// SIGTERM is caught from the moment that there is a game in the window.
        bool waitForWindow() const
        {
            return QTest::qWaitFor(
                [this] {
                    QFile status(QString("/proc/%1/status").arg(process.processId()));
                    std::ignore = status.open(QIODevice::ReadOnly);
                    const QString caught = QString(status.readAll()).section("SigCgt:\t", 1);
                    return (caught.left(16).toULongLong(nullptr, 16) >> (SIGTERM - 1) & 1) != 0;
                },
                20'000);
        }

        void send(int signal) const { ::kill(pid_t(process.processId()), signal); }
        QString preferences() const
        {
            return readFile(home.filePath("meander/preferences.json"), 1);
        }

        QTemporaryDir home;
        QProcess process;
    };

private slots:
    void init() { WindowRig::wipe(); }

    void aSignalStoresAsQuitDoes()
    {
        for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
            // The damaged preferences put a modal message over the window.
            Child child(R"(mkdir meander; echo { >meander/preferences.json
                exec env --default-signal "$0" -platform offscreen game.meander)");
            QVERIFY(child.waitForWindow());
            child.send(signal);
            QVERIFY(child.process.waitForFinished());
            QCOMPARE(child.process.exitCode(), signal);
            VERIFY_CONTAINS(child.preferences(), "memory/geometry");
            const QList<StoredGame> games = GameFolder(child.home.filePath("meander")).unfinished();
            QCOMPARE(games.size(), 1);
            QCOMPARE(games.first().record.outcome.moves, 1);
        }
    }

    void aSignalThatWasIgnoredStaysIgnored()
    {
        Child child(R"(trap '' HUP; exec "$0" -platform offscreen)");
        QVERIFY(child.waitForWindow());
        child.send(SIGHUP);
        child.send(SIGTERM);
        QVERIFY(child.process.waitForFinished());
        QCOMPARE(child.process.exitCode(), SIGTERM);
    }

    void loggingOutStoresTheLatestMoves()
    {
        WindowRig rig("maze-8x12-1");
        for (int move = 0; move < 5; ++move) {
            rig.tap(routeFromBall(rig.match()).front());
            rig.pass(40);
        }
        emit qGuiApp->commitDataRequest(*qGuiApp->findChild<QSessionManager *>());
        QCOMPARE(Record::load(GameFolder().unfinished().value(0).path).outcome.moves, 5);
        QVERIFY(!Memory::windowGeometry().isEmpty());
        QVERIFY(rig.window.isVisible());
    }

    void qtsOwnOptionsOpenTheWindow()
    {
        for (const QString words : {"-session 10d_17 -platform offscreen",
                                    "-style windows game.meander --platform offscreen",
                                    "maze-8x12-1 -style=fusion -reverse -platform offscreen"}) {
            Child child(R"(exec "$0" )" + words);
            QVERIFY2(child.waitForWindow(), qPrintable(words));
            child.send(SIGTERM);
            QVERIFY(child.process.waitForFinished());
            QCOMPARE(child.preferences().contains("game.meander"), words.contains("game.meander"));
        }
    }

    void whatCannotOpenIsRefusedInOneLine_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow(R"("$0" -session 1 --frobnicate)") << "frobnicate";
        QTest::newRow(R"("$0" -session 1 nonsense)") << "“nonsense”";
        QTest::newRow(R"("$0" -- -style)") << "command “-style”";
        QTest::newRow(R"("$0" maze-9x9-1 -style)") << "“-style” needs a value";
        QTest::newRow(R"("$0" -session 1)") << "no display";
        QTest::newRow(R"("$0" -platform nonsense)") << "-platform nonsense";
        QTest::newRow(R"(WAYLAND_DISPLAY=absent "$0")") << "WAYLAND_DISPLAY=absent";
        QTest::newRow(R"(DISPLAY=unix:4093 "$0")") << "DISPLAY=unix:4093";
    }
    void whatCannotOpenIsRefusedInOneLine()
    {
        QFETCH(QString, cause);
        const Run run = Run::inShell(QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.error, cause);
        QCOMPARE(run.error.count(u'\n'), 1);
    }

    void x11IsTriedWhenWaylandFails()
    {
        const Run run = Run::inShell(R"(QT_QPA_PLATFORM=wayland QT_DEBUG_PLUGINS=1 "$0")");
        QVERIFY(run.error.contains("libqxcb.so\" loaded"));
    }

    void theFirstLanguageThatWeHaveIsSpoken()
    {
        for (const auto &[locale, chinese] : {std::pair{"LANG=zh_SG.UTF-8", true},
                                              {"LANG=zh_TW.UTF-8", true},
                                              {"LANG=zh_HK.UTF-8", true},
                                              {"LANG=fr_FR.UTF-8 LANGUAGE=fr:zh_TW:en", true},
                                              {"LANG=zh_CN.UTF-8 LANGUAGE=en_GB:zh_CN", false},
                                              {"LANG=ja_JP.UTF-8", false}}) {
            const QString start =
                QString(R"(unset LC_ALL LC_MESSAGES LANGUAGE; %1 "$0" )").arg(locale);
            const QString help = Run::inShell(start + "--help").out;
            QCOMPARE(help.contains("迷宫"), chinese);
            QCOMPARE(help.contains("Usage:"), !chinese); // One of Qt's own texts
        }
    }

    void aWindowFromALargerScreenFitsThisOne()
    {
        // Later versions of Qt shrink it themselves, and then add a frame of two pixels.
        const QRect screen =
            QGuiApplication::primaryScreen()->availableGeometry().adjusted(0, 0, 2, 0);
        const auto reopenedFrom = [](QSize size) {
            QWidget earlier;
            earlier.setGeometry({{20, 40}, size});
            Memory::setWindowGeometry(earlier.saveGeometry());
            return WindowRig().window.geometry();
        };
        QVERIFY(screen.contains(reopenedFrom(screen.size() * 2)));
        QVERIFY(screen.contains(reopenedFrom({600, screen.height() + 200})));
        QCOMPARE(reopenedFrom({600, 500}).size(), QSize(600, 500));
    }
};

MEANDER_SUITE(DesktopTest)
#include "desktoptest.moc"
