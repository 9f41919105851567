#include "ui/session/session.h"

namespace {

constexpr int beatMs = 450;
constexpr int countdownBeats = 3;

/// After a stall the snake carries on from where it was seen, and a night's sleep is not play time.
qint64 longestLeapMs(Game game)
{
    return game == Game::Snake ? 100 : 1000;
}

} // namespace

Session::Session(const Clock &clock)
    : m_clock(clock)
{
}

void Session::begin(Match match)
{
    m_match = std::move(match);
    const Outcome outcome = m_match.outcome();
    m_phase = outcome.isOver()                ? Phase::Over
              : outcome.state == State::Ready ? Phase::Ready
                                              : Phase::Paused;
    emit begun();
}

bool Session::play(const Input &input)
{
    if (m_phase == Phase::Paused && game() == Game::Maze)
        resume();
    catchUp();
    const bool wasRanked = m_match.outcome().ranked;
    if (m_phase == Phase::Paused || !m_match.play(input))
        return false;

    if (m_match.outcome().isOver())
        setPhase(Phase::Over);
    else if (m_phase == Phase::Ready && m_match.outcome().state == State::Underway)
        setPhase(Phase::Running);
    emit played();
    if (wasRanked && !m_match.outcome().ranked)
        emit becameUnranked();
    return true;
}

bool Session::roll(const Route &route)
{
    for (const Direction direction : route)
        play(Input::steer(direction));
    return !route.empty();
}

void Session::pause()
{
    catchUp();
    if (isTicking())
        setPhase(Phase::Paused);
}

void Session::resume()
{
    if (m_phase != Phase::Paused)
        return;
    m_caughtUpTo = m_clock.now();
    m_countdownLeftMs = countdownBeats * beatMs;
    setPhase(game() == Game::Snake ? Phase::Countdown : Phase::Running);
}

void Session::togglePause()
{
    if (m_phase == Phase::Paused)
        resume();
    else
        pause();
}

void Session::catchUp()
{
    const qint64 now = m_clock.now();
    const qint64 elapsed = qMin(now - std::exchange(m_caughtUpTo, now), longestLeapMs(game()));
    if (m_phase == Phase::Countdown) {
        m_countdownLeftMs -= elapsed;
        if (m_countdownLeftMs <= 0)
            setPhase(Phase::Running);
    } else if (m_phase == Phase::Running) {
        m_match.advanceTo(m_match.time() + elapsed);
        if (m_match.outcome().isOver())
            setPhase(Phase::Over);
    }
}

int Session::countdown() const
{
    return m_phase == Phase::Countdown ? int((m_countdownLeftMs - 1) / beatMs) + 1 : 0;
}

void Session::setPhase(Phase phase)
{
    m_phase = phase;
    emit phaseChanged();
}
