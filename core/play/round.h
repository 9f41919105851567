#pragma once

#include "core/play/freecells.h"

#include <QList>

#include <deque>

struct Snake
{
    std::deque<Cell> body; ///< Head first.
    Direction heading = Direction::Right;
    QList<Direction> turns{}; ///< Asked for and not yet taken, one for each step.
    int points = 0;
    bool crashed = false;

    // What the last step did, for those who draw the way from there to here.
    bool moved = false;
    Cell vacated = noCell;

    Cell head() const { return body.front(); }
    int length() const { return int(body.size()); }
    /// The way that the next step will go.
    Direction facing() const { return turns.isEmpty() ? heading : turns.first(); }
};

/// Which part of which snake lies on a cell.
struct Segment
{
    int player = -1;
    int index = 0; ///< 0 is the head.

    explicit operator bool() const { return player >= 0; }
};

/// A board and where its snakes start.
struct Arena
{
    Grid grid;
    std::vector<Snake> snakes;
};

/// Snakes and food on one board, a step at a time. It knows nothing of time or of winning.
class Round
{
public:
    static constexpr int mostQueuedTurns = 3;

    Round(Arena arena, Random foodRandom);

    /// Queues a turn. Returns false for a reversal, for straight on, or if the queue is full.
    bool turn(int player, Direction direction);
    void step();

    const Grid &grid() const { return m_grid; }
    const std::vector<Snake> &snakes() const { return m_snakes; }
    const std::vector<Cell> &foods() const { return m_foods; }
    bool isFull() const { return m_foods.empty(); }
    int steps() const { return m_steps; }

    /// Where a step from the cell leads, or noCell if a wall is in the way.
    Cell beyond(Cell cell, Direction direction) const;
    /// For two cells that are one step apart.
    Direction wayBetween(Cell from, Cell to) const;
    Segment segmentAt(Cell cell) const;

private:
    /// A cell remembers when it was entered, so that a step need not renumber the whole body.
    struct Tenancy
    {
        int player = -1;
        int entry = 0;
    };

    void enter(int player, Cell cell);
    void leaveTail(Snake &snake);
    void dropFood();

    Grid m_grid;
    std::vector<Snake> m_snakes;
    std::vector<Cell> m_foods;
    std::vector<Tenancy> m_tenancies;
    std::vector<int> m_entries;
    FreeCells m_free;
    Random m_foodRandom;
    int m_steps = 0;
};
