#pragma once

#include "core/ball/adventure.h"
#include "core/match/dailyprogress.h"

#include <QLockFile>

struct OpenElsewhere : Refusal
{
    OpenElsewhere()
        : Refusal(Refusal::tr("That game is open in another window."))
    {
    }
};

/// The player's games, one file each:
///
///     unfinished/maze-ID.meander
///     finished/TABLE-KEY/maze-ID.meander     scores, a folder for each table
///     finished/unranked/maze-ID.meander
///     helped/FINGERPRINT                     a maze whose way the player has seen
///     carried-on/TABLE-KEY@FILE              says that a game in that table is still being played
///
/// The files are the only truth, so any number of windows and threads can each use a GameFolder at
/// once. Lists skip the files that cannot be read, and note why for takeProblems().
class GameFolder
{
public:
    static constexpr int latestKept = 10;

    /// By default, in the user's data folder.
    explicit GameFolder(QString root = defaultRoot());
    static QString defaultRoot();

    /// A path for a new unfinished game. Nothing is written yet.
    QString newPath(Game game) const;
    /// Keeps other windows off an unfinished game for as long as it is held. Null if one has it.
    /// It waits for the disk.
    static std::unique_ptr<QLockFile> lock(const QString &path);

    /// Writes the game and, if it is decided, moves it to its table. Returns where it is now.
    /// Throws Refusal.
    QString store(const QString &path, const Record &record) const;
    /// Spares the tables playing the log of a file that was written straight from a match.
    void vouchFor(const QString &path);
    /// Puts another name on a game. Throws Refusal.
    static void sign(const QString &path, const QString &name);
    /// Throws Refusal.
    static void remove(const QString &path);
    /// Deletes the slight games that are neither recent nor in a table.
    void prune();

    // Latest first, by the date in each record.
    QList<StoredGame> unfinished();
    QList<StoredGame> finished();
    QList<StoredGame> history();
    /// The file of an unfinished game that stands just as the record does; empty if there is none.
    QString copyOf(const Record &record);

    ScoreTable table(const Setup &setup, Progress &progress = Progress::unwatched());
    /// Only those with scores.
    QList<ScoreTable> tables(Progress &progress = Progress::unwatched());
    /// The file of the best score on exactly that setup, seed and all; empty if there is none.
    QString bestRun(const Setup &setup);
    DailyProgress dailyProgress(Game game, Progress &progress = Progress::unwatched());
    AdventureProgress adventureProgress(Progress &progress = Progress::unwatched());

    /// Mazes go by their Board::fingerprint(), so help follows one through any code or file. Throws
    /// Refusal.
    void noteHelp(quint64 fingerprint) const;
    bool hasHadHelp(quint64 fingerprint) const;

    QStringList takeProblems() { return std::exchange(m_problems, {}); }

private:
    QString unfinishedFolder() const { return m_root + "/unfinished"; }
    QString finishedFolder(const QString &key = {}) const { return m_root + "/finished/" + key; }
    QStringList finishedFolders() const;
    QString carriedOnFolder() const { return m_root + "/carried-on"; }
    QString helpPath(quint64 fingerprint) const;
    bool hasProblem(const QString &path) const;
    /// What `read(GameFolder &, folder)` gives for each, on every core.
    template<typename Read>
    auto readEach(const QStringList &folders, Read read);
    QList<StoredGame> latestIn(const QStringList &folders);
    /// The games that share a table with a daily game or a level, and whose logs win.
    QList<StoredGame> wonWith(const Setup &setup, Progress &progress);
    ScoreTable tableIn(const QString &folder, Progress &progress);

    QString m_root;
    QStringList m_problems;
};
