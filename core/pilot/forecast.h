#pragma once

#include "core/pilot/lanes.h"

#include <limits>

/// A trip along the lanes that the first snake has not made yet, and the board as it would leave
/// it. The snake must lie along the lanes, and the trip must end at the first food that it meets.
class Forecast
{
public:
    /// Starts with the head, so that an index is also a count of steps.
    using Trip = std::vector<Cell>;

    static constexpr int noHorizon = std::numeric_limits<int>::max();

    Forecast(const Round &round, const Lanes &lanes);

    const Trip &trip() const { return m_trip; }
    int steps() const { return int(m_trip.size()) - 1; }
    /// How many cells have been looked at so far: a clock that runs alike on every machine.
    qint64 effort() const { return m_effort; }

    /// Goes back to the start, and then makes the first steps of the trip.
    void retrace(const Trip &trip, int steps);
    bool canEnter(Cell cell) const { return m_opensAt[cell] <= steps() + 1; }
    void enter(Cell cell);
    /// Goes the shortest way to the nearest cell whose rank is at least that high, with ties
    /// broken at random. Returns false if there is none. It keeps off cells that open later than
    /// the horizon.
    bool headFor(const std::vector<int> &ranks, int least, Random &random, int horizon = noHorizon);

    /// Where the next food may fall, once this one is eaten.
    int freeCellsAfterMeal() const { return m_cellCount - m_length - 1; }
    /// The sum of the steps from the meal to each of those cells. Nothing if it is over the limit,
    /// or if one is out of reach.
    std::optional<qint64> distancesAfterMeal(qint64 limit);
    /// Marks the cells that are free all through the trip, and that the body then shuts off.
    std::vector<bool> pocketsAfterMeal(Random &random);

private:
    /// Breadth first from the end of the trip. Returns noCell if it reaches no goal.
    template<typename IsGoal>
    Cell search(int horizon, Random &random, IsGoal isGoal);
    void startSearch();
    void followSearchTo(Cell goal);

    const Lanes &m_lanes;
    int m_length;
    int m_cellCount;
    std::vector<int> m_opensAtStart;
    std::vector<int> m_opensAt; ///< For each cell, the first step that may enter it.
    Trip m_trip;
    qint64 m_effort = 0;

    // Kept from search to search, to save allocating them.
    std::vector<int> m_unseenOpensAt; ///< As m_opensAt, but a cell shuts once it is reached.
    std::vector<Cell> m_queue;
    std::vector<Cell> m_cameFrom;
};
