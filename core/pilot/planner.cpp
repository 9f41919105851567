#include "core/pilot/planner.h"

#include <algorithm>
#include <limits>

namespace {
constexpr int weight = 8, effortK = 600, slackK = 8, farK = 4, repair = 0;

/// Starts from the shortest trip and tries detours at random, keeping those that cost little more.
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

    Forecast::Trip plan()
    {
        if (!m_forecast.headFor(m_ranks, foodRank, m_random))
            return waitingStep();
        adopt(costWithin(fatal).value_or(fatal));

        const qint64 budget = qint64(effortK) * qMin(m_round.grid().cellCount(), 1200);
        while (m_forecast.effort() < budget && !m_forks.empty()) {
            const qint64 slack = qint64(slackK) * m_forecast.freeCellsAfterMeal()
                                 * (budget - m_forecast.effort()) / budget;
            if (!tryDetour())
                continue;
            if (const auto cost = costWithin(m_cost + m_random.below(slack + 1)))
                adopt(*cost);
        }
        return m_bestCost < fatal ? m_best : waitingStep();
    }

private:
    static constexpr int foodRank = std::numeric_limits<int>::max();
    static constexpr qint64 fatal = std::numeric_limits<qint64>::max() / 2;

    struct Fork
    {
        int step;
        Cell otherExit;
    };

    bool tryDetour()
    {
        const Fork fork = m_forks[m_random.below(int(m_forks.size()))];
        const int last = int(m_trip.size()) - 1;
        const int skipped = m_random.below(farK) == 0 ? m_random.below(last - fork.step) : 0;
        m_forecast.retrace(m_trip, fork.step);
        m_forecast.enter(fork.otherExit);
        if (!m_forecast.headFor(m_ranks, fork.step + 1 + skipped, m_random))
            return false;
        const int rejoined = m_ranks[m_forecast.trip().back()];
        for (int step = qMin(rejoined, last) + 1; step <= last; ++step) {
            if (!m_forecast.canEnter(m_trip[step]))
                return repair
                       && m_forecast.headFor(m_ranks, repair == 1 ? foodRank : step + 1, m_random)
                       && m_ranks[m_forecast.trip().back()] == foodRank;
            m_forecast.enter(m_trip[step]);
        }
        return true;
    }

    std::optional<qint64> costWithin(qint64 limit)
    {
        const qint64 travel =
            qint64(4) * m_forecast.steps() * qMax(1, m_forecast.freeCellsAfterMeal());
        const auto distances = m_forecast.distancesAfterMeal((limit - travel) / weight);
        return distances ? std::optional(travel + weight * *distances) : std::nullopt;
    }

    void adopt(qint64 cost)
    {
        for (const Cell cell : m_trip) {
            if (m_ranks[cell] != foodRank)
                m_ranks[cell] = 0;
        }
        m_trip = m_forecast.trip();
        m_cost = cost;
        if (cost < m_bestCost) {
            m_best = m_trip;
            m_bestCost = cost;
        }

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
        const auto [around, across] = m_lanes.exits(head);
        return {head, m_forecast.canEnter(around) ? around : across};
    }

    const Round &m_round;
    const Lanes &m_lanes;
    Forecast m_forecast;
    Random m_random;
    std::vector<int> m_ranks; ///< The step at which m_trip is on each cell; highest for a food.
    Forecast::Trip m_trip;
    std::vector<Fork> m_forks;
    qint64 m_cost = fatal;
    Forecast::Trip m_best;
    qint64 m_bestCost = fatal;
};

} // namespace

Forecast::Trip planTrip(const Round &round, const Lanes &lanes)
{
    return TripPlanner(round, lanes).plan();
}
