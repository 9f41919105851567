#include "core/files.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/paper/exporting.h"
#include "ui/support/settings.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QThread>

#include <csignal>
#include <future>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/// Nothing is lost: to a kill, a full disk, a read-only folder, another window or a damaged file.
class DurabilityTest : public QObject
{
    Q_OBJECT

    /// While it lives, nothing can be written under the home folder.
    class Obstacle
    {
    public:
        explicit Obstacle(bool fullDisk)
            : m_fullDisk(fullDisk)
        {
            getrlimit(RLIMIT_FSIZE, &m_usualLimit);
            if (fullDisk) {
                std::signal(SIGXFSZ, SIG_IGN);
                const rlimit nearlyNothing{20, m_usualLimit.rlim_max};
                setrlimit(RLIMIT_FSIZE, &nearlyNothing);
                return;
            }
            setFolders(QFile::Permissions(0x5555));
            if (m_isRoot && seteuid(65534) != 0) // Root may write anywhere.
                qFatal("Cannot give up root");
        }
        ~Obstacle()
        {
            setrlimit(RLIMIT_FSIZE, &m_usualLimit);
            if (!m_fullDisk && (!m_isRoot || seteuid(0) == 0))
                setFolders(QFile::Permissions(0x7755));
        }
        Q_DISABLE_COPY_MOVE(Obstacle)

    private:
        static void setFolders(QFile::Permissions permissions)
        {
            QFile::setPermissions(home(), permissions);
            for (QDirIterator folders(home(), QDir::Dirs | QDir::NoDotAndDotDot,
                                      QDirIterator::Subdirectories);
                 folders.hasNext();)
                QFile::setPermissions(folders.next(), permissions);
        }

        bool m_fullDisk;
        bool m_isRoot = geteuid() == 0;
        rlimit m_usualLimit{};
    };

    static QString home() { return qEnvironmentVariable("XDG_DATA_HOME"); }

    static void addObstacles()
    {
        QTest::addColumn<bool>("fullDisk");
        QTest::newRow("full disk") << true;
        QTest::newRow("read-only folder") << false;
    }

    /// Plays a small maze to its end, storing every move and noting each that has been stored.
    [[noreturn]] static void storeUntilKilled(const QString &path, volatile int *stored)
    {
        Match match = matchOf("maze-3x3-1");
        Preferences preferences;
        preferences.maze.rows = 77;
        for (const Direction direction : routeFromBall(match)) {
            match.play(Input::steer(direction));
            GameFolder().store(path, Record::of(match));
            *stored = match.outcome().moves;
            preferences.maze.columns = 30 + *stored;
            preferences.save();
        }
        for (;;)
            pause();
    }

private slots:
    void init() { WindowRig::wipe(); }

    void aKillAtAnyMomentLeavesOneWholeCopy()
    {
        auto *stored = static_cast<volatile int *>(
            mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
        const int lastMove = *matchOf("maze-3x3-1").ball()->course().par;
        Preferences first;
        first.maze.rows = 77;
        first.save();
        Random random(1, Random::Stream::Walls);
        QSet<int> stagesSeen;
        for (int kill = 0; kill < 200; ++kill) {
            GameFolder folder;
            const QString path = folder.newPath(Game::Maze);
            *stored = 0;
            const pid_t child = fork();
            if (child == 0)
                storeUntilKilled(path, stored);
            // To a random store, and then a random way into the next, however slow the disk is.
            QElapsedTimer timer;
            timer.start();
            const int moves = 1 + random.below(lastMove - 1);
            while (*stored < moves && !timer.hasExpired(10'000))
                usleep(20);
            usleep(random.below(int(2 * timer.nsecsElapsed() / 1000 / moves) + 1));
            ::kill(child, SIGKILL);
            waitpid(child, nullptr, 0);

            const QList<StoredGame> games = folder.history();
            QCOMPARE(folder.takeProblems(), QStringList());
            QCOMPARE(games.size(), 1);
            QVERIFY(loadMatch(games[0].path).outcome().moves >= *stored);
            QCOMPARE(Preferences::load().maze.rows, 77);
            stagesSeen << games[0].record.outcome.moves;
            QFile::remove(games[0].path);
            QFile::remove(Settings().fileName() + ".lock"); // As if it had had time to go stale.
        }
        QVERIFY(stagesSeen.size() >= 3);
    }

    void aGameKilledOnItsWayToItsTableStillRanks()
    {
        const QString path = GameFolder().newPath(Game::Maze);
        GameFolder::lock(path);
        Record::of(solved(matchOf("maze-8x12-1"))).save(path);
        const WindowRig rig;
        QCOMPARE(rig.phase(), Session::Phase::Ready);
        QCOMPARE(GameFolder().tables().size(), 1);
    }

    void aLockIsKeptWhileHeldAndTakenOnceOrphaned()
    {
        const QString path = GameFolder().newPath(Game::Maze);
        const auto age = [&] {
            QFile lock(path + ".lock");
            QVERIFY(lock.open(QIODevice::ReadWrite)
                    && lock.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                        QFile::FileModificationTime));
        };
        auto held = GameFolder::lock(path);
        age();
        QVERIFY(!GameFolder::lock(path));
        held.reset();
        age(); // Now an empty file, as a crash can leave.
        QVERIFY(GameFolder::lock(path));
    }

    void everyKindOfFileSurvivesAFailedWrite_data() { addObstacles(); }
    void everyKindOfFileSurvivesAFailedWrite()
    {
        QFETCH(bool, fullDisk);
        const auto writerOf = [](const QString &path) -> std::function<void(int)> {
            return [path](int rows) {
                Preferences preferences;
                preferences.maze.rows = rows;
                if (path.endsWith(".json"))
                    preferences.save();
                else if (path.endsWith(".meander"))
                    Record::unplayed(preferences.maze).save(path);
                else
                    exportSheet({{preferences.maze}}, path);
            };
        };
        QStringList paths{Settings().fileName()};
        for (const char *ending : {"meander", "txt", "png", "svg", "pdf"})
            paths << home() + "/file." + ending;
        for (const QString &path : std::as_const(paths)) {
            writerOf(path)(8);
            const QByteArray before = readFile(path, 1);
            QString refusal;
            QByteArray after;
            {
                const Obstacle obstacle(fullDisk);
                refusal = refusalOf([&] { writerOf(path)(9); });
                after = readFile(path, 1);
            }
            VERIFY_CONTAINS(refusal, "Cannot write");
            QCOMPARE(after, before);
        }
    }

    void thePlayerIsToldOnceAndPlaysOn_data() { addObstacles(); }
    void thePlayerIsToldOnceAndPlaysOn()
    {
        QFETCH(bool, fullDisk);
        WindowRig rig("maze-8x12-1");
        rig.tap(routeFromBall(rig.match()).front());
        rig.tap(Qt::Key_Space);
        QTRY_COMPARE(GameFolder().unfinished().size(), 1);
        QTest::qWait(50);
        QString message;
        {
            const Obstacle obstacle(fullDisk);
            rig.tap(routeFromBall(rig.match()).front());
            rig.tap(Qt::Key_Space);
            message = rig.takeMessage();
            rig.tapToExit();
            QTest::qWait(50);
        }
        VERIFY_CONTAINS(message, "cannot be stored");
        QVERIFY(!rig.window.findChild<QMessageBox *>());
        VERIFY_CONTAINS(rig.text(rig.card()), "could not be stored");
        QCOMPARE(Record::load(GameFolder().unfinished().first().path).outcome.moves, 1);

        // With room again, the finished game is stored after all.
        rig.window.close();
        QCOMPARE(GameFolder().tables().size(), 1);
    }

    void twoWindowsFinishingTogetherKeepTheBestOfBoth()
    {
        const auto finishMany = [](int firstPace) {
            GameFolder folder;
            for (int pace = firstPace; pace > 0; pace -= 2) {
                folder.store(
                    folder.newPath(Game::Maze),
                    Record::of(solved(matchOf("maze-2x2-1"), pace), QString::number(pace)));
                folder.prune();
            }
        };
        auto other = std::async(std::launch::async, finishMany, 40);
        finishMany(39);
        other.get();
        QList<qint64> times;
        const QList<ScoreTable> tables = GameFolder().tables();
        for (const StoredGame &game : tables.first().scores)
            times << game.record.outcome.time;
        QCOMPARE(times, (QList<qint64>{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
    }
};

MEANDER_SUITE(DurabilityTest)
#include "durabilitytest.moc"
