#include "core/play/snakerules.h"

#include "core/play/presets.h"

namespace {

Arena plainArena(const Setup &setup)
{
    Arena arena{Grid::room(setup.rows, setup.columns), {}};
    const int row = presetOf(setup) == Preset::Classic ? 10 : setup.rows / 2;
    arena.snakes.push_back({{arena.grid.cellAt(row, 1), arena.grid.cellAt(row, 0)}});
    return arena;
}

} // namespace

SnakeRules::SnakeRules(const Setup &setup)
    : m_setup(setup)
    , m_round(plainArena(setup), Random(setup.seed.number(), Random::Stream::Food))
{
}

bool SnakeRules::apply(const Input &input)
{
    if (input.player >= int(m_round.snakes().size()) || !input.steers())
        return false;
    const bool starts = std::exchange(m_outcome.state, State::Underway) == State::Ready;
    return m_round.turn(input.player, input.direction()) || starts;
}

void SnakeRules::advanceTo(qint64 time)
{
    while (m_nextStepTime <= time && !m_outcome.isOver())
        step();
    if (!m_outcome.isOver())
        m_outcome.time = time;
}

int SnakeRules::goal() const
{
    const int fullBoard = m_round.grid().cellCount() - 2;
    return m_setup.goal == 0 ? fullBoard : qMin(m_setup.goal, fullBoard);
}

void SnakeRules::step()
{
    m_outcome.time = m_nextStepTime;
    m_nextStepTime += stepMs();
    m_round.step();

    const Snake &snake = m_round.snakes().front();
    m_outcome.score = snake.points;
    m_outcome.moves += int(snake.moved);
    if (m_round.isFull() || snake.points >= goal())
        m_outcome.state = State::Won;
    else if (snake.crashed || m_outcome.moves == mostSteps)
        m_outcome.state = State::Lost;
}
