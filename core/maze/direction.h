#pragma once

#include <QPoint>

#include <array>

/// Clockwise. Logs store these values.
enum class Direction : quint8 { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

constexpr Direction opposite(Direction direction)
{
    return Direction(int(direction) ^ 2);
}

/// A set of directions is a mask of these bits.
constexpr quint8 bitOf(Direction direction)
{
    return quint8(1 << int(direction));
}

/// One step, as x (column) and y (row).
constexpr QPoint offsetOf(Direction direction)
{
    constexpr std::array offsets{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
    return offsets[int(direction)];
}
