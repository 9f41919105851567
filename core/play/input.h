#pragma once

#include "core/maze/direction.h"

/// Something that a player does. Logs store these values, so new ones go last.
enum class Action : quint8 {
    Up,
    Right,
    Down,
    Left,
};
inline constexpr Action lastAction = Action::Left;

struct Input
{
    Action action = Action::Up;
    int player = 0;

    static Input steer(Direction direction, int player = 0) { return {Action(direction), player}; }
    bool steers() const { return action <= Action::Left; }
    Direction direction() const { return Direction(action); }

    bool operator==(const Input &) const = default;
};
