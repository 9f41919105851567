#include "core/play/ballrules.h"

#include <algorithm>
#include <bit>

BallRules::BallRules(std::shared_ptr<const Course> course)
    : m_course(std::move(course))
    , m_ball(grid().position(m_course->maze.start))
    , m_notes(grid().bounds().size())
{
}

bool BallRules::apply(const Input &input)
{
    if (input.player != 0 || !input.steers() || !canMove(input.direction()))
        return false;
    m_outcome.state = State::Underway;
    move(input.direction());
    return true;
}

void BallRules::move(Direction direction)
{
    const QPoint to = m_ball + offsetOf(direction);
    if (m_notes.at(to).way) {
        unwindWayTo(to);
    } else {
        m_notes.edit(m_ball).way |= bitOf(direction);
        m_notes.edit(to).way = bitOf(opposite(direction));
    }
    m_notes.edit(m_ball).walked |= bitOf(direction);
    m_notes.edit(to).walked |= bitOf(opposite(direction));
    m_ball = to;
    ++m_outcome.moves;

    const std::vector<Cell> &goals = m_course->maze.goals;
    if (std::find(goals.begin(), goals.end(), grid().cellAt(to)) != goals.end())
        m_outcome.state = State::Won;
}

// Stepping back, or closing a loop, takes everything since that cell off the way.
void BallRules::unwindWayTo(QPoint position)
{
    for (QPoint end = m_ball; end != position;) {
        const auto back = Direction(std::countr_zero(unsigned(m_notes.at(end).way)));
        m_notes.edit(end).way = 0;
        end += offsetOf(back);
        m_notes.edit(end).way &= ~bitOf(opposite(back));
    }
}
