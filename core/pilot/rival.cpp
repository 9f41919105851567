#include "core/pilot/rival.h"

#include "core/pilot/survey.h"

Direction rivalMove(const Round &round, int player, Strength /*strength*/)
{
    Direction best = round.snakes()[player].heading;
    std::pair bestMerit(0, 0);
    for (const OpenMove &move : openMoves(round, player)) {
        const Survey survey(round, {move.target});
        if (const std::pair merit(survey.room(), -survey.stepsToFood()); merit > bestMerit) {
            best = move.direction;
            bestMerit = merit;
        }
    }
    return best;
}
