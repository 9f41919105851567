#include "core/store/gamefolder.h"

#include "core/play/presets.h"
#include "core/store/files.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

class GameFolderTest : public QObject
{
    Q_OBJECT

    /// Stores the match as if each call came a minute after the last.
    QString keep(const Match &match)
    {
        const QString path =
            m_folder.store(m_folder.newPath(match.setup().game), Record::of(match));
        QFile file(path);
        if (file.open(QIODevice::ReadWrite))
            file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000 + 60 * ++m_stored),
                             QFile::FileModificationTime);
        m_folder.prune();
        return path;
    }

    static Match begun()
    {
        Match match = matchOf("snake-8x8-1");
        stepSnake(match, Direction::Right);
        return match;
    }

    std::unique_ptr<QTemporaryDir> m_root;
    GameFolder m_folder;
    int m_stored = 0;

private slots:
    void init()
    {
        m_root = std::make_unique<QTemporaryDir>();
        m_folder = GameFolder(m_root->path());
    }

    void eachSetOfRulesHasItsOwnTable()
    {
        const QString slow = keep(solved(matchOf("maze-4x4-1"), 300));
        const QString quick = keep(solved(matchOf("maze-4x4-1"), 100));
        keep(solved(matchOf("maze-5x4-1")));
        QCOMPARE(m_folder.tables().size(), 2);
        const ScoreTable table = m_folder.table(setupFromCode("maze-4x4-99"));
        QCOMPARE(table.rankOf(quick), 1);
        QCOMPARE(table.rankOf(slow), 2);
        QCOMPARE(m_folder.unfinishedPaths(), QStringList());
    }

    void zeroPointsIsNoHighScore()
    {
        Match match = matchOf("snake-16x24-1");
        match.play(Input::steer(Direction::Up));
        match.advanceTo(9000);
        keep(match);
        QCOMPARE(m_folder.finishedPaths().size(), 1);
        QVERIFY(m_folder.tables().isEmpty());
    }

    void theBestTenAndTheLatestTenAreKept()
    {
        QStringList paths;
        for (int i = 1; i <= 25; ++i)
            paths << keep(solved(matchOf("maze-4x4-1"), i));
        for (int i = 0; i < paths.size(); ++i)
            QCOMPARE(QFile::exists(paths[i]), i < 10 || i >= 15);
    }

    void tenUnfinishedGamesAreKeptAndAnyBeingPlayed()
    {
        const QString played = keep(begun());
        const auto lock = GameFolder::lock(played);
        QVERIFY(lock && !GameFolder::lock(played));
        QStringList latest;
        for (int i = 0; i < 14; ++i)
            latest.prepend(keep(begun()));
        QCOMPARE(m_folder.unfinishedPaths(), latest.mid(0, 10) << played);
        QCOMPARE(m_folder.unfinishedPaths(Game::Maze), QStringList());
    }

    void dailyMazesAreAllKeptAndMakeAStreak()
    {
        const QDate today(2027, 3, 30);
        for (int daysAgo = 1; daysAgo <= 25; ++daysAgo) {
            if (daysAgo != 23)
                keep(solved(Match(dailyMaze(today.addDays(-daysAgo)))));
        }
        QCOMPARE(m_folder.finishedPaths().size(), 24);
        QCOMPARE(m_folder.dailyStreak(today), 22);
        QCOMPARE(m_folder.dailyStreak(today.addDays(1)), 0);
        keep(solved(Match(dailyMaze(today))));
        QCOMPARE(m_folder.dailyStreak(today), 23);
    }

    void aDamagedFileIsNamedAndLeftAlone()
    {
        const QString damaged = keep(solved(matchOf("maze-4x4-1")));
        writeFile(damaged, "{");
        for (int i = 1; i <= 22; ++i)
            keep(solved(matchOf("maze-4x4-1"), i));
        m_folder.takeProblems();
        QCOMPARE(m_folder.tables().first().scores.size(), 10);
        VERIFY_CONTAINS(m_folder.takeProblems().join(""), damaged);
        QCOMPARE(readFile(damaged, 1), "{");
    }
};

MEANDER_SUITE(GameFolderTest)
#include "gamefoldertest.moc"
