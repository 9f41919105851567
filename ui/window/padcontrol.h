#pragma once

#include "ui/input/gamepads.h"
#include "ui/input/stick.h"
#include "ui/settings/keymap.h"
#include "ui/window/commands.h"

#include <QMap>
#include <QTimer>

class Stage;

/// Works the window with gamepads. A direction is its player's key, so a pad steers exactly as the
/// keyboard does. On the board the buttons are commands; anywhere else they are keys too.
class PadControl : public QObject
{
public:
    PadControl(QWidget &window, Stage &stage, const Commands &commands, Session &session,
               const KeyMap &keys);

    Gamepads &gamepads() { return m_gamepads; }

private:
    struct Seat
    {
        Stick stick;
        unsigned buttons = 0;
        QMap<Direction, Key> heldKeys;
    };

    void followActivation();
    void follow(const PadStates &states);
    void followPad(int pad, const PadState &state);
    void press(int pad, PadState::Button button);
    void steer(int pad, Direction direction);
    void letGo(Seat &seat, Direction direction);
    void pressOnBoard(PadState::Button button);
    void pressOffBoard(PadState::Button button);
    void startRepeating(Direction direction);
    void repeat();
    void moveFocus(Direction direction);
    void stepFocus(bool forward);
    /// If the window offers it now, as it would to a key.
    void trigger(Command command);

    /// The card, page or dialog that the pad works. Null for the board.
    QWidget *panel() const;

    QWidget &m_window;
    Stage &m_stage;
    const Commands &m_commands;
    Session &m_session;
    const KeyMap &m_keys;
    std::array<std::optional<Seat>, std::tuple_size_v<PadStates>> m_seats;
    bool m_isActive = false;
    Direction m_repeated = Direction::Up;
    QTimer m_repeating;
    Gamepads m_gamepads;
};
