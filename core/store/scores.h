#pragma once

#include "core/store/record.h"

/// A file, and its record without the log.
struct StoredGame
{
    QString path;
    Record record;
};

/// The best games played under one set of rules, best first.
struct ScoreTable
{
    static constexpr int places = 10;

    QString key;
    QList<StoredGame> scores;

    /// Counts from 1; 0 if that game is not in the table.
    int rankOf(const QString &path) const;
};

/// Whether a game can stand in a table at all: a maze solved or points scored, without help.
bool isScore(const Record &record);

/// A maze is better for being quicker, Snake for more points. The earlier game keeps a tie.
bool isBetter(const Record &one, const Record &other);

ScoreTable rankGames(const QString &key, QList<StoredGame> games);
