#include "core/pilot/recovery.h"

#include "core/pilot/survey.h"

#include <tuple>

Direction recoveryMove(const Round &round, const Lanes &lanes)
{
    const Snake &snake = round.snakes().front();
    Random random(round.steps(), Random::Stream::Rounds);
    const auto meritOf = [&](Cell target) {
        const Survey survey(round, {target});
        return std::tuple(survey.findsTail() ? Survey::unreached : survey.room(),
                          lanes.leads(snake.head(), target), random.next());
    };
    Direction best = snake.heading;
    decltype(meritOf(0)) bestMerit;
    for (const OpenMove &move : openMoves(round, 0)) {
        if (const auto merit = meritOf(move.target); merit > bestMerit) {
            best = move.direction;
            bestMerit = merit;
        }
    }
    return best;
}
