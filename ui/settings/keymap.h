#pragma once

#include "core/play/input.h"

#include <QKeyEvent>

#include <optional>

/// A key, known by where it is when that is possible: W is then the key above S on any layout.
struct Key
{
    int code = 0;         ///< A Qt::Key.
    quint32 position = 0; ///< The platform's number for the place; 0 if it does not matter.

    static Key of(const QKeyEvent &event);
    bool matches(const Key &other) const;

    bool operator==(const Key &) const = default;
};

/// Which keys steer.
struct KeyMap
{
    using Directions = std::array<Key, 4>;

    std::array<Directions, 2> players = defaultPlayers();

    static std::array<Directions, 2> defaultPlayers();
    std::optional<Input> steeringFor(const QKeyEvent &event) const;

    bool operator==(const KeyMap &) const = default;
};
