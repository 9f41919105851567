#include "core/pilot/recovery.h"

#include "core/pilot/survey.h"

#include <tuple>

Direction recoveryMove(const Round &round, const Lanes &lanes)
{
    const Cell head = round.snakes().front().head();
    Random random(round.steps(), Random::Stream::Rounds);
    // Keeping to the lanes can lead round the same loop for ever, so now and then it strays: seldom
    // enough that the whole body has time to get on to them in between.
    const bool strays = random.below(4 * round.snakes().front().length()) == 0;
    return bestMove(round, 0, [&](const OpenMove &move) {
        const Survey survey(round, {move.target});
        const int safety = survey.findsTail() ? Survey::unreached : survey.room();
        return std::tuple(safety, !strays && lanes.leads(head, move.target), random.next());
    });
}
