#pragma once

#include "ui/settings/preferences.h"

#include <functional>

/// A way to play that has a name, such as Hexagons or Arcade. Choosing one changes only the rules
/// that make it what it is.
struct GameKind
{
    Q_DECLARE_TR_FUNCTIONS(GameKind)

public:
    static QList<GameKind> of(Game game);

    QString title;
    QString line;
    Game game;
    /// Any rules of its game belong to exactly one kind.
    std::function<bool(const Setup &)> covers;
    /// Puts in what makes it, given the options that Arcade has covered.
    std::function<Setup(Setup rules, const Setup &beforeArcade)> change;
    std::optional<World::Id> world{}; ///< For its picture.

    Setup appliedTo(const Setup &rules, const Setup &beforeArcade = {}) const;
    /// A small game of it, for a picture.
    Setup sample() const;

private:
    static QList<GameKind> mazes();
    static QList<GameKind> snakes();
};

/// The player's own values for the options that Arcade sets, from the nearest rules that it has not
/// covered.
Setup ownArcadeValues(const Setup &rules, const Preferences &preferences);

/// Some kinds bring a board size of their own. This gives the player's back to the next kind.
class SizeKeeper
{
public:
    /// As GameKind::appliedTo().
    Setup apply(const GameKind &kind, Setup rules, const Setup &beforeArcade);

private:
    Setup m_own;
    std::optional<Setup> m_imposed;
};
