#include "core/files.h"
#include "core/setup/presets.h"
#include "tests/support/games.h"
#include "tests/support/storing.h"
#include "tests/support/suite.h"

/// What is kept, and for how long.
class GameFolderTest : public QObject
{
    Q_OBJECT

    static Match begun() { return dithered(matchOf("maze-8x12-1"), 2); }

    static Match helped(Match match)
    {
        match.play({Action::TakeHelp});
        return match;
    }

    static void keepShortGames(FolderRig &rig)
    {
        for (int i = 0; i < GameFolder::latestKept + 1; ++i) {
            rig.keep(begun());
            rig.keep(solved(helped(matchOf("maze-2x2-1"))));
        }
    }

    static void backdate(const QString &path, const QDateTime &time)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite)
                && file.setFileTime(time, QFile::FileModificationTime));
    }

private slots:
    void onlyAGameWithLittlePlayIsEverDeleted()
    {
        FolderRig rig;
        const Match maze = matchOf("maze-8x12-1");
        const Match drawn(Setup::of(Drawing::of(maze.ball()->course().maze, "Mine")));
        const QStringList kept{rig.keep(dithered(maze, 50, 1)),
                               rig.keep(dithered(maze, 1, 20'000)),
                               rig.keep(drawn),
                               rig.keep(solved(helped(matchOf("maze-30x45-1")), 1)),
                               rig.keep(solved(helped(matchOf("maze-2x2-1")), 20'000)),
                               rig.keep(solved(matchOf("maze-2x2-1")))};
        const QStringList slight{rig.keep(dithered(maze, 49, 1)),
                                 rig.keep(dithered(maze, 1, 19'999)),
                                 rig.keep(solved(helped(matchOf("maze-2x2-1"))))};
        keepShortGames(rig);

        for (const QString &path : kept + slight)
            QCOMPARE(QFile::exists(path), kept.contains(path));
        QCOMPARE(rig.folder.history().size(), kept.size() + 2 * GameFolder::latestKept);
    }

    void aRivalsTurnsAreNobodysPlay()
    {
        FolderRig rig;
        Match match = matchOf("snake-40x60-versus-step30-rivals5-1");
        match.play(Input::steer(Direction::Right));
        match.advanceTo(2200);
        for (int turn = 0; turn < 14; ++turn) {
            for (int rival = 1; rival <= 5; ++rival) {
                const Direction onward = rival % 2 == 0 ? Direction::Right : Direction::Left;
                QVERIFY(match.play(Input::steer(turn % 4 == 0   ? Direction::Up
                                                : turn % 4 == 2 ? Direction::Down
                                                                : onward,
                                                rival)));
            }
            match.advanceTo(match.time() + 30);
        }
        const QString path = rig.keep(match);
        keepShortGames(rig);
        QVERIFY(!QFile::exists(path));
    }

    void theBestTenAndTheLatestTenAreKept()
    {
        FolderRig rig;
        QStringList paths;
        for (int i = 1; i <= 25; ++i)
            paths << rig.keep(solved(matchOf("maze-4x4-1"), i), QString::number(i));
        for (int i = 0; i < paths.size(); ++i)
            QCOMPARE(QFile::exists(paths[i]), i < 10 || i >= 15);
    }

    void aPlaceComesBackWhenTheGameThatTookItIsSignedByAnother()
    {
        FolderRig rig;
        const QString anns = rig.keep(solved(matchOf("maze-4x4-1"), 200), "Ann");
        keepShortGames(rig);
        const QString bos = rig.keep(solved(matchOf("maze-4x4-1"), 100), "Ann");
        GameFolder::sign(bos, "Bo");
        QCOMPARE(pathsOf(rig.folder.table(setupFromCode("maze-4x4-1")).scores),
                 (QStringList{bos, anns}));
    }

    void tenUnfinishedGamesAreKeptAndAnyBeingPlayed()
    {
        FolderRig rig;
        const QString played = rig.keep(begun());
        const auto lock = GameFolder::lock(played);
        QVERIFY(lock && !GameFolder::lock(played));
        QStringList latest;
        for (int i = 0; i < 14; ++i)
            latest.prepend(rig.keep(begun()));

        QCOMPARE(pathsOf(rig.folder.unfinished()), latest.mid(0, 10) << played);
        VERIFY_REFUSED(GameFolder::remove(played), "another window");
    }

    void theLatestIsFoundByItsDateWhateverTheFileTimes()
    {
        FolderRig rig;
        QStringList latest;
        for (int i = 0; i < GameFolder::latestKept; ++i)
            latest.prepend(rig.keep(begun()));
        // As a copy leaves them that began with the newest.
        for (int i = 0; i < latest.size(); ++i) {
            QFile file(latest[i]);
            QVERIFY(file.open(QIODevice::ReadWrite)
                    && file.setFileTime(rig.date.addDays(1 + i), QFile::FileModificationTime));
        }
        QCOMPARE(pathsOf(rig.folder.unfinished()), latest);
        latest.prepend(rig.keep(begun()));
        QCOMPARE(pathsOf(rig.folder.unfinished()), latest.mid(0, 10));
    }

    void theCacheNeverChangesWhatIsListed()
    {
        FolderRig rig;
        Setup setup = setupFromCode("maze-6x7-wilson-loops30-fog-gems2-1");
        setup.seed = Seed::fromText("苹果");
        Record record = Record::of(dithered(Match(setup), 3), "Ann");
        record.abandoned = true;
        const QString path = rig.keep(record);
        backdate(path, QDateTime::currentDateTime().addDays(-1)); // Or the cache is passed over.
        record.log = {};
        record.date = rig.date;
        const auto listed = [&] { return rig.folder.unfinished().value(0).record.toJson(); };
        const QString cache = QFileInfo(path).path() + "/summaries.cache";

        QCOMPARE(listed(), record.toJson());
        const QByteArray whole = readFile(cache, 1);
        for (qsizetype i = 0; i < whole.size(); i += 7) {
            writeFile(cache, i % 2 == 0 ? whole.left(i) : QByteArray(whole).replace(i, 1, "~"));
            QCOMPARE(listed(), record.toJson());
        }
        GameFolder::sign(path, record.name = "Annabel");
        QCOMPARE(listed(), record.toJson());
    }

    void aChangeWithinOneTickOfTheDisksClockIsSeen()
    {
        FolderRig rig;
        const QString path = rig.keep(Record::of(dithered(matchOf("maze-6x7-1"), 3), "Ann"));
        const QDateTime tick = QDateTime::currentDateTime();
        for (const char *name : {"Bob", "Cyd"}) {
            GameFolder::sign(path, name);
            backdate(path, tick);
            QCOMPARE(rig.folder.unfinished().value(0).record.name, name);
        }
    }

    void aCopyHasTheSameMovesAndNotJustTheSameResult()
    {
        FolderRig rig;
        const Match maze = matchOf("maze-8x12-1");
        const Record stored = Record::of(dithered(dithered(maze, 2, 100), 2, 300));
        const Record other = Record::of(dithered(maze, 4, 200));
        const QString path = rig.keep(stored);
        QCOMPARE(other.outcome, stored.outcome);
        QCOMPARE(rig.folder.copyOf(stored), path);
        QCOMPARE(rig.folder.copyOf(other), QString());
    }

    void aDamagedFileIsNamedAndLeftAlone()
    {
        FolderRig rig;
        const QString damaged = rig.keep(solved(matchOf("maze-4x4-1")));
        writeFile(damaged, "{");
        for (int i = 1; i <= 22; ++i)
            rig.keep(solved(matchOf("maze-4x4-1"), i), QString::number(i));
        rig.folder.takeProblems();

        QCOMPARE(rig.folder.tables().first().scores.size(), 10);
        VERIFY_CONTAINS(rig.folder.takeProblems().join(""), damaged);
        QCOMPARE(readFile(damaged, 1), "{");
    }
};

MEANDER_SUITE(GameFolderTest)
#include "gamefoldertest.moc"
