#include "core/pilot/rival.h"

#include "core/pilot/survey.h"

#include <algorithm>
#include <tuple>

namespace {

/// One computer player's view of one step. Each strength gives a move a tuple of merits, the
/// weightiest first.
class RivalView
{
public:
    RivalView(const Round &round, int player)
        : m_round(round)
        , m_player(player)
        , m_snake(round.snakes()[player])
        , m_whims((quint64(round.steps()) << 32) + m_snake.head(), Random::Stream::Rounds)
    {
        for (int other = 0; other < int(round.snakes().size()); ++other) {
            if (other == player || round.snakes()[other].crashed)
                continue;
            for (const OpenMove &move : openMoves(round, other))
                m_otherTargets.push_back(move.target);
        }
    }

    /// Ambles after food, often late for a turn. A snake that cuts across its path can catch it
    /// out, but it never drives at a wall or at itself while it has a choice.
    Direction gentleMove()
    {
        if (isOtherSnake(m_round.beyond(m_snake.head(), m_snake.heading)) && m_whims.coin())
            return m_snake.heading;
        const bool watchful = m_whims.coin();
        const bool dawdles = m_whims.below(3) == 0;
        return bestMove(m_round, m_player, [&](const OpenMove &move) {
            return std::tuple(watchful && !isRisky(move), dawdles && isStraight(move),
                              -Survey(m_round, {move.target}).stepsToFood(), isStraight(move));
        });
    }

    /// Goes straight for food, keeps out of dead ends, and nearly always sees a head coming.
    Direction keenMove()
    {
        const bool watchful = m_whims.below(10) != 0;
        return bestMove(m_round, m_player, [&](const OpenMove &move) {
            const Survey survey(m_round, {move.target});
            return std::tuple(shelterIn(survey), watchful && !isRisky(move), -survey.stepsToFood(),
                              isStraight(move));
        });
    }

    /// Counts only on its territory, the cells that it can get to first. It keeps enough of them to
    /// live in, and beyond that trades them against food.
    Direction fierceMove() const
    {
        const int ampleTerritory = 2 * m_snake.length() + 10;
        const int cellsWorthAStep = 1 + m_round.grid().cellCount() / 50;
        const Survey others(m_round, m_otherTargets);
        return bestMove(m_round, m_player, [&](const OpenMove &move) {
            const Survey survey(m_round, {move.target});
            const int territory = territoryIn(survey, others);
            return std::tuple(shelterIn(survey), !isRisky(move), qMin(territory, ampleTerritory),
                              territory - cellsWorthAStep * stepsToPrize(survey, others),
                              isStraight(move));
        });
    }

private:
    bool isStraight(const OpenMove &move) const { return move.direction == m_snake.heading; }

    bool isOtherSnake(Cell cell) const
    {
        const Segment segment = cell == noCell ? Segment() : m_round.segmentAt(cell);
        return segment && segment.player != m_player;
    }

    /// Another head may go there too, or another tail may stay there because its snake eats.
    bool isRisky(const OpenMove &move) const
    {
        return isOtherSnake(move.target)
               || std::count(m_otherTargets.begin(), m_otherTargets.end(), move.target) > 0;
    }

    /// Room for the whole body is enough, and so is a tail to follow.
    int shelterIn(const Survey &survey) const
    {
        return survey.findsTail() ? m_snake.length() : qMin(survey.room(), m_snake.length());
    }

    static int territoryIn(const Survey &survey, const Survey &others)
    {
        return int(std::count_if(survey.reached().begin(), survey.reached().end(),
                                 [&](Cell cell) { return survey.beats(others, cell); }));
    }

    /// To the nearest thing worth points that it would win the race for; far if there is none.
    int stepsToPrize(const Survey &survey, const Survey &others) const
    {
        int steps = 2 * (m_round.grid().rows() + m_round.grid().columns());
        const auto consider = [&](Cell prize) {
            if (survey.beats(others, prize))
                steps = qMin(steps, survey.stepsTo(prize));
        };
        for (const Cell food : m_round.foods())
            consider(food);
        if (const auto &bonus = m_round.bonus(); bonus && bonus->kind == Bonus::Kind::Points)
            consider(bonus->cell);
        return steps;
    }

    const Round &m_round;
    int m_player;
    const Snake &m_snake;
    std::vector<Cell> m_otherTargets; ///< Where the other heads may be after this step.
    Random m_whims;
};

} // namespace

Direction rivalMove(const Round &round, int player, Strength strength)
{
    RivalView view(round, player);
    if (strength == Strength::Gentle)
        return view.gentleMove();
    return strength == Strength::Keen ? view.keenMove() : view.fierceMove();
}
