#pragma once

#include "core/play/match.h"
#include "ui/session/clock.h"

/// The match in the window, set in real time: it starts, pauses, counts down and ends.
class Session : public QObject
{
    Q_OBJECT

public:
    enum class Phase : quint8 { Ready, Countdown, Running, Paused, Over };
    Q_ENUM(Phase)

    explicit Session(const Clock &clock);

    /// A match that is under way begins paused.
    void begin(Match match);
    /// Returns false if the input had no effect, or was dropped.
    bool play(const Input &input);
    /// Plays each move of the route. Returns false if there were none.
    bool roll(const Route &route);
    void pause();
    void resume();
    void togglePause();
    /// Lets the real time since the last call pass.
    void catchUp();

    const Match &match() const { return m_match; }
    Game game() const { return m_match.setup().game; }
    Phase phase() const { return m_phase; }
    bool isTicking() const { return m_phase == Phase::Running || m_phase == Phase::Countdown; }
    bool takesInput() const { return m_phase != Phase::Over; }
    /// 3, 2, 1, or 0 when nothing is being counted down.
    int countdown() const;

signals:
    void begun();
    void phaseChanged();
    void played();
    void becameUnranked();

private:
    void setPhase(Phase phase);

    const Clock &m_clock;
    Match m_match{Setup()};
    Phase m_phase = Phase::Ready;
    qint64 m_caughtUpTo = 0;
    qint64 m_countdownLeftMs = 0;
};
