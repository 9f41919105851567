#include "ui/settings/keymap.h"

namespace {

/// A letter by its place on a US keyboard, as a PC scan code and as a Mac virtual key.
Key letterKey(Qt::Key code, [[maybe_unused]] quint32 scanCode, [[maybe_unused]] quint32 macKey)
{
#if defined(Q_OS_MACOS)
    return {code, macKey + 1};
#elif defined(Q_OS_WIN)
    return {code, scanCode};
#else
    return {code, scanCode + 8}; // X11 and Wayland
#endif
}

} // namespace

Key Key::of(const QKeyEvent &event)
{
#if defined(Q_OS_MACOS)
    return {event.key(), event.spontaneous() ? event.nativeVirtualKey() + 1 : 0};
#else
    return {event.key(), event.nativeScanCode()};
#endif
}

bool Key::matches(const Key &other) const
{
    return position != 0 && other.position != 0 ? position == other.position : code == other.code;
}

std::array<KeyMap::Directions, 2> KeyMap::defaultPlayers()
{
    return {Directions{{{Qt::Key_Up}, {Qt::Key_Right}, {Qt::Key_Down}, {Qt::Key_Left}}},
            Directions{letterKey(Qt::Key_W, 17, 13), letterKey(Qt::Key_D, 32, 2),
                       letterKey(Qt::Key_S, 31, 1), letterKey(Qt::Key_A, 30, 0)}};
}

std::optional<Input> KeyMap::steeringFor(const QKeyEvent &event) const
{
    // A release counts whatever is held with it, or the key would stick.
    if (event.type() != QEvent::KeyRelease
        && event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    for (int player = 0; player < int(players.size()); ++player) {
        for (const Direction direction : allDirections) {
            if (players[player][int(direction)].matches(Key::of(event)))
                return Input::steer(direction, player);
        }
    }
    return std::nullopt;
}
