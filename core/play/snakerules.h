#pragma once

#include "core/play/input.h"
#include "core/play/outcome.h"
#include "core/play/round.h"
#include "core/play/setup.h"

/// The Snake game: when the snake steps, and what wins and loses.
class SnakeRules
{
public:
    explicit SnakeRules(const Setup &setup);

    /// Returns false, and changes nothing, if the input has no effect.
    bool apply(const Input &input);
    /// Takes every step that is due by then.
    void advanceTo(qint64 time);
    const Outcome &outcome() const { return m_outcome; }

    const Round &round() const { return m_round; }
    /// The points that win: the setup's goal, or a full board if that comes first.
    int goal() const;
    int stepMs() const { return m_setup.stepMs; }
    qint64 lastStepTime() const { return m_nextStepTime - stepMs(); }

private:
    void step();

    Setup m_setup;
    Round m_round;
    Outcome m_outcome;
    qint64 m_nextStepTime = 1; // Straight after the key that starts the game.
};
