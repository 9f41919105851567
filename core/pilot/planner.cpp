#include "core/pilot/planner.h"

#include "core/pilot/pockets.h"

#include <limits>

namespace {

/// Makes one plan.
class TripPlanner
{
public:
    TripPlanner(const Round &round, const Lanes &lanes)
        : m_round(round)
        , m_lanes(lanes)
        , m_forecast(round, lanes)
        , m_random(round.steps(), Random::Stream::Rounds)
        , m_ranks(round.grid().indexCount())
    {
        for (const Cell food : round.foods())
            m_ranks[food] = foodRank;
    }

    /// The shortest trip with its pockets swept. Nothing if it does not end in a safe meal.
    std::optional<Forecast::Trip> sweep()
    {
        const auto headForFood = [&](int horizon) {
            return m_forecast.headFor(m_ranks, foodRank, m_random, horizon);
        };
        // Cells that the tail has only just left would make pockets of their own.
        if (!headForFood(0) && !headForFood(Forecast::noHorizon))
            return std::nullopt;
        sweepPockets(m_forecast, m_round, m_lanes, m_random);
        const bool feeds = headForFood(Forecast::noHorizon) && costIfNoWorse();
        return feeds ? std::optional(m_forecast.trip()) : std::nullopt;
    }

    /// Starts from the shortest trip, tries detours at random, and keeps each that costs no more.
    Forecast::Trip plan()
    {
        if (!m_forecast.headFor(m_ranks, foodRank, m_random))
            return waitingStep();
        adopt(costIfNoWorse().value_or(fatalCost));

        for (int tries = 0; tries < triesPerFork * int(m_forks.size()); ++tries) {
            if (m_forecast.effort() > mostEffort)
                break;
            if (const auto cost = tryDetour() ? costIfNoWorse() : std::nullopt)
                adopt(*cost);
        }
        return m_cost < fatalCost ? m_trip : waitingStep();
    }

private:
    static constexpr int triesPerFork = 40;
    /// Keeps one plan down to a few milliseconds on any board.
    static constexpr qint64 mostEffort = 1'200'000;
    /// A badly placed body is in the way of more than just the next food.
    static constexpr int futureWeight = 2;

    static constexpr int foodRank = std::numeric_limits<int>::max();
    /// Of a meal that traps the snake, which only one at the bypass of an odd board can do.
    static constexpr qint64 fatalCost = std::numeric_limits<qint64>::max();

    /// A step of the trip after which the other exit is open too.
    struct Fork
    {
        int step;
        Cell otherExit;
    };

    /// Leaves the trip at a fork and joins it again further on. Returns false if the rest of the
    /// trip is then blocked.
    bool tryDetour()
    {
        const Fork fork = m_forks[m_random.below(int(m_forks.size()))];
        const int last = int(m_trip.size()) - 1;
        const bool goesFar = m_random.below(4) == 0;
        const int skipped = goesFar ? m_random.below(last - fork.step) : 0;

        m_forecast.retrace(m_trip, fork.step);
        m_forecast.enter(fork.otherExit);
        if (!m_forecast.headFor(m_ranks, fork.step + 1 + skipped, m_random))
            return false;
        const int rejoined = qMin(m_ranks[m_forecast.trip().back()], last);
        for (int step = rejoined + 1; step <= last; ++step) {
            if (!m_forecast.canEnter(m_trip[step]))
                return false;
            m_forecast.enter(m_trip[step]);
        }
        return true;
    }

    /// The forecast's steps, plus the weighted mean of the steps to the next food. Both are
    /// multiplied by the number of free cells, to stay whole.
    std::optional<qint64> costIfNoWorse()
    {
        const qint64 travel = qint64(m_forecast.steps()) * qMax(1, m_forecast.freeCellsAfterMeal());
        if (travel > m_cost)
            return std::nullopt;
        const auto distances = m_forecast.distancesAfterMeal((m_cost - travel) / futureWeight);
        return distances ? std::optional(travel + futureWeight * *distances) : std::nullopt;
    }

    /// Makes the forecast's trip the one to beat.
    void adopt(qint64 cost)
    {
        for (int step = 0; step + 1 < int(m_trip.size()); ++step)
            m_ranks[m_trip[step]] = 0;
        m_trip = m_forecast.trip();
        m_cost = cost;

        m_forks.clear();
        m_forecast.retrace(m_trip, 0);
        for (int step = 0; step + 1 < int(m_trip.size()); ++step) {
            m_ranks[m_trip[step]] = step;
            for (const Cell exit : m_lanes.exits(m_trip[step])) {
                if (exit != m_trip[step + 1] && m_forecast.canEnter(exit))
                    m_forks.push_back({step, exit});
            }
            m_forecast.enter(m_trip[step + 1]);
        }
    }

    Forecast::Trip waitingStep()
    {
        m_forecast.retrace(m_trip, 0);
        const Cell head = m_forecast.trip().front();
        const auto appeal = [&](Cell exit) {
            return std::pair(m_forecast.canEnter(exit), m_ranks[exit] != foodRank);
        };
        const auto [around, across] = m_lanes.exits(head);
        return {head, appeal(around) >= appeal(across) ? around : across};
    }

    const Round &m_round;
    const Lanes &m_lanes;
    Forecast m_forecast;
    Random m_random;
    Forecast::Trip m_trip;
    qint64 m_cost = fatalCost;
    std::vector<int> m_ranks; ///< The step at which m_trip is on each cell; highest for a food.
    std::vector<Fork> m_forks;
};

/// A long snake on a large board makes pockets faster than the effort allowed can mend them.
bool isBeyondDetours(const Round &round)
{
    constexpr int largeBoard = 2000;
    constexpr int longPercent = 40;
    const int cells = round.grid().cellCount();
    return cells > largeBoard && 100 * round.snakes().front().length() > longPercent * cells;
}

} // namespace

Forecast::Trip planTrip(const Round &round, const Lanes &lanes)
{
    if (isBeyondDetours(round)) {
        if (const auto trip = TripPlanner(round, lanes).sweep())
            return *trip;
    }
    return TripPlanner(round, lanes).plan();
}
