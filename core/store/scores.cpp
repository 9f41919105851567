#include "core/store/scores.h"

#include <algorithm>
#include <tuple>

int ScoreTable::rankOf(const QString &path) const
{
    for (int i = 0; i < scores.size(); ++i) {
        if (scores[i].path == path)
            return i + 1;
    }
    return 0;
}

bool isScore(const Record &record)
{
    const Outcome &outcome = record.outcome;
    if (!outcome.ranked || !outcome.isOver())
        return false;
    return record.setup.game == Game::Maze ? outcome.state == State::Won : outcome.score > 0;
}

bool isBetter(const Record &one, const Record &other)
{
    const auto order = [](const Record &record) {
        const Outcome &outcome = record.outcome;
        return std::tuple(-outcome.score, outcome.time, outcome.moves,
                          record.date.toMSecsSinceEpoch());
    };
    return order(one) < order(other);
}

ScoreTable rankGames(const QString &key, QList<StoredGame> games)
{
    games.removeIf([](const StoredGame &game) { return !isScore(game.record); });
    std::stable_sort(games.begin(), games.end(),
                     [](const StoredGame &one, const StoredGame &other) {
                         return isBetter(one.record, other.record);
                     });
    return {key, games.mid(0, ScoreTable::places)};
}
