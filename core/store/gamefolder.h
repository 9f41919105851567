#pragma once

#include "core/store/scores.h"

#include <QLockFile>

/// The player's games, one file each:
///
///     unfinished/maze-ID.meander
///     finished/RULES-KEY/maze-ID.meander     scores, a folder for each table
///     finished/unranked/maze-ID.meander
///
/// The names say enough that launch reads one game and one table. There is no index to damage or
/// to fight over, so any number of windows and threads can each use a GameFolder at once.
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
    static std::unique_ptr<QLockFile> lock(const QString &path);

    /// Writes the game and, if it is over, moves it to its table. Returns where it is now.
    /// Throws Refusal.
    QString store(const QString &path, const Record &record) const;
    /// Deletes the games that are neither recent nor high scores. Unreadable files stay.
    void prune();

    /// Latest first, without reading them.
    QStringList unfinishedPaths(std::optional<Game> game = {}) const;
    QStringList finishedPaths() const;

    /// Skips the files that cannot be read, and notes why for takeProblems().
    QList<StoredGame> read(const QStringList &paths);
    ScoreTable table(const Setup &setup);
    /// The file of the best score on exactly that setup, seed and all; empty if there is none.
    QString bestRun(const Setup &setup);
    /// Only those with scores.
    QList<ScoreTable> tables();
    /// How many days in a row, up to that one or the day before, the daily maze was solved.
    int dailyStreak(QDate today);
    QStringList takeProblems() { return std::exchange(m_problems, {}); }

private:
    QString finishedFolder(const QString &key = {}) const;
    QStringList finishedKeys() const;
    ScoreTable tableFor(const QString &key);

    QString m_root;
    QStringList m_problems;
};
