#include "core/play/round.h"

#include <algorithm>

Round::Round(Arena arena, Random foodRandom)
    : m_grid(std::move(arena.grid))
    , m_snakes(std::move(arena.snakes))
    , m_tenancies(m_grid.indexCount())
    , m_entries(m_snakes.size())
    , m_free(m_grid)
    , m_foodRandom(foodRandom)
{
    for (int player = 0; player < int(m_snakes.size()); ++player) {
        const std::deque<Cell> body = std::exchange(m_snakes[player].body, {});
        for (auto cell = body.rbegin(); cell != body.rend(); ++cell)
            enter(player, *cell);
    }
    dropFood();
}

bool Round::turn(int player, Direction direction)
{
    Snake &snake = m_snakes[player];
    const Direction last = snake.turns.isEmpty() ? snake.heading : snake.turns.last();
    const bool reverses = direction == opposite(last) && snake.length() > 1;
    if (snake.crashed || direction == last || reverses || snake.turns.size() == mostQueuedTurns)
        return false;
    snake.turns.append(direction);
    return true;
}

void Round::step()
{
    ++m_steps;
    Snake &snake = m_snakes.front();
    if (!snake.turns.isEmpty())
        snake.heading = snake.turns.takeFirst();
    snake.vacated = noCell;

    const Cell target = beyond(snake.head(), snake.heading);
    snake.crashed = target == noCell || (segmentAt(target) && target != snake.body.back());
    snake.moved = !snake.crashed;
    if (snake.crashed)
        return;

    if (std::erase(m_foods, target) > 0)
        ++snake.points;
    else
        leaveTail(snake);
    enter(0, target);
    dropFood();
}

Cell Round::beyond(Cell cell, Direction direction) const
{
    return m_grid.isOpen(cell, direction) ? m_grid.neighbour(cell, direction) : noCell;
}

Direction Round::wayBetween(Cell from, Cell to) const
{
    return *std::find_if(allDirections.begin(), allDirections.end() - 1,
                         [&](Direction direction) { return beyond(from, direction) == to; });
}

Segment Round::segmentAt(Cell cell) const
{
    const Tenancy &tenancy = m_tenancies[cell];
    if (tenancy.player < 0)
        return {};
    return {tenancy.player, m_entries[tenancy.player] - tenancy.entry};
}

void Round::enter(int player, Cell cell)
{
    m_snakes[player].body.push_front(cell);
    m_tenancies[cell] = {player, ++m_entries[player]};
    m_free.remove(cell);
}

void Round::leaveTail(Snake &snake)
{
    snake.vacated = snake.body.back();
    snake.body.pop_back();
    m_tenancies[snake.vacated] = {};
    m_free.add(snake.vacated);
}

void Round::dropFood()
{
    if (m_foods.empty() && !m_free.isEmpty())
        m_foods.push_back(m_free.take(m_foodRandom));
}
