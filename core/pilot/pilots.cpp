#include "core/pilot/pilots.h"

#include "core/pilot/rival.h"

#include <QVarLengthArray>

void Pilots::engageAutopilot(Match &match)
{
    m_autopilot.emplace();
    match.play({Action::TakeHelp});
    match.play(Input::steer(match.snake()->round().snakes().front().heading));
}

bool Pilots::stepTowards(Match &match, qint64 time)
{
    const SnakeRules *rules = match.snake();
    if (!rules || match.outcome().state != State::Underway || rules->nextEventTime() > time) {
        match.advanceTo(time);
        return false;
    }
    const qint64 due = rules->nextEventTime();
    match.advanceTo(due - 1);
    if (rules->stage() != SnakeRules::Stage::Aftermath)
        steer(match);
    match.advanceTo(due);
    return true;
}

void Pilots::steer(Match &match)
{
    const Setup &setup = match.setup();
    const Round &round = match.snake()->round();
    if (m_autopilot) {
        if (const int number = match.snake()->roundNumber();
            std::exchange(m_roundNumber, number) != number)
            m_autopilot.emplace();
        match.play(Input::steer(m_autopilot->choose(round)));
    }

    // All decide before any turn is played, so that none sees another's hand.
    QVarLengthArray<Input, 8> turns;
    for (int player = setup.people; player < setup.snakeCount(); ++player) {
        if (!round.snakes()[player].crashed)
            turns << Input::steer(rivalMove(round, player, setup.strength), player);
    }
    for (const Input &turn : turns)
        match.play(turn);
}
