#include "ui/settings/gamekinds.h"

#include "core/ball/adventure.h"
#include "ui/support/wording.h"

namespace {

Setup withArcadeValuesOf(const Setup &source, Setup rules)
{
    for (const QString &key : arcadeKeys())
        findOption(key)->set(rules, findOption(key)->get(source));
    return rules;
}

Setup withoutMazeExtras(Setup rules)
{
    rules.puzzle = rules.gems = 0;
    rules.fog = false;
    return rules;
}

GameKind kindOfTiling(int tiling)
{
    return {Option::tr(allTilings()[tiling].title),
            {},
            Game::Maze,
            [=](const Setup &rules) {
                return rules.tiling == tiling && withoutMazeExtras(rules) == rules;
            },
            [=](Setup rules, const Setup &) {
                rules.tiling = tiling;
                return withoutMazeExtras(rules);
            }};
}

GameKind kindOfPiece(const Piece &piece)
{
    const auto lesson = std::ranges::find_if(
        Level::all(), [&](const Level &level) { return level.setup.has(piece.id); });
    return {Option::tr(piece.title),
            Option::tr(piece.lesson),
            Game::Maze,
            [=](const Setup &rules) {
                return rules.isPuzzle() && Piece::in(rules.puzzle).last().id == piece.id;
            },
            [=](Setup rules, const Setup &) {
                rules.tiling = Tiling::squares;
                // Those two are at their best on a small board.
                if (piece.needsSquares)
                    rules = withPreset(Preset::Easy, rules);
                return withPiece(piece, true, withoutMazeExtras(rules));
            },
            lesson == Level::all().end() ? std::nullopt : std::optional(lesson->world)};
}

/// Arcade, Relaxed and the twists are kinds of Plain. What another kind put into the rules is taken
/// out.
GameKind kindOfSnake(const QString &title, const QString &line, const Setup &model)
{
    const auto covers = [=](const Setup &rules) {
        if (rules.mode != SnakeMode::Plain || model.mode != SnakeMode::Plain)
            return rules.mode == model.mode;
        if (rules.twists != 0 || model.twists != 0)
            return rules.twists != 0 && Twist::in(rules.twists).last().id == model.twists;
        return rules.relaxed == model.relaxed
               && (rules.relaxed || hasArcadeOptions(rules) == hasArcadeOptions(model));
    };
    const auto change = [=](Setup rules, const Setup &beforeArcade) {
        const bool crossesPlain = rules.mode == SnakeMode::Plain || model.mode == SnakeMode::Plain;
        if (crossesPlain)
            std::tie(rules.relaxed, rules.twists) = std::pair(model.relaxed, model.twists);
        if (hasArcadeOptions(model))
            rules = withArcadeOptions(rules);
        else if (hasArcadeOptions(rules) && crossesPlain)
            rules = withArcadeValuesOf(beforeArcade, rules);
        rules.mode = model.mode;
        return rules;
    };
    return {title, line, Game::Snake, covers, change};
}

} // namespace

QList<GameKind> GameKind::of(Game game)
{
    return game == Game::Maze ? mazes() : snakes();
}

QList<GameKind> GameKind::mazes()
{
    QList<GameKind> kinds;
    for (int tiling = 0; tiling < int(allTilings().size()); ++tiling)
        kinds << kindOfTiling(tiling);
    kinds << GameKind{tr("Fog"), tr("See only along the corridors from your light."), Game::Maze,
                      [](const Setup &rules) { return rules.fog && !rules.isPuzzle(); },
                      [](Setup rules, const Setup &) {
                          rules = withoutMazeExtras(rules);
                          rules.tiling = Tiling::squares;
                          rules.fog = true;
                          return rules;
                      }};
    kinds << GameKind{tr("Gems"), tr("Collect them all to open the exit."), Game::Maze,
                      [](const Setup &rules) { return rules.gems > 0 && !rules.fog; },
                      [](Setup rules, const Setup &) {
                          rules = withoutMazeExtras(rules);
                          rules.tiling = Tiling::squares;
                          rules.gems = 5;
                          return rules;
                      }};
    for (const Piece &piece : Piece::all())
        kinds << kindOfPiece(piece);
    return kinds;
}

QList<GameKind> GameKind::snakes()
{
    const auto ofMode = [](SnakeMode mode, const QString &line) {
        Setup model;
        model.mode = mode;
        return kindOfSnake(Wording::mode(mode), line, model);
    };
    Setup relaxed;
    relaxed.relaxed = true;
    QList kinds{
        ofMode(SnakeMode::Plain, tr("Eat, grow, and keep clear of the walls and yourself.")),
        ofMode(SnakeMode::Labyrinth, tr("Snake inside a maze, with room to turn round.")),
        ofMode(SnakeMode::Journey, tr("Three lives, and levels that grow tighter and faster.")),
        kindOfSnake(Wording::arcade(), tr("Open edges, three foods, bonuses and rising speed."),
                    withArcadeOptions({})),
        kindOfSnake(tr("Relaxed"), tr("A blocked snake waits for you. Unranked."), relaxed),
        ofMode(SnakeMode::Versus, tr("Against friends at one keyboard, or the computer."))};
    for (const Twist &twist : twistTable) {
        Setup model;
        model.twists = twist.id;
        kinds << kindOfSnake(Option::tr(twist.title), Option::tr(twist.lesson), model);
    }
    return kinds;
}

Setup GameKind::appliedTo(const Setup &rules, const Setup &beforeArcade) const
{
    return covers(rules) ? rules : nearestLegal(change(rules, beforeArcade));
}

Setup GameKind::sample() const
{
    Setup setup;
    setup.game = game;
    setup = appliedTo(setup);
    setup.rows = game == Game::Snake ? 8 : setup.isPuzzle() ? 4 : 5;
    setup.columns = game == Game::Snake ? 12 : setup.isPuzzle() ? 6 : 8;
    setup.seed = Seed(1);
    return withLatestRules(setup);
}

Setup ownArcadeValues(const Setup &rules, const Preferences &preferences)
{
    for (const Setup &own : {rules, preferences.snake}) {
        if (!hasArcadeOptions(own))
            return withArcadeValuesOf(own, Preferences().beforeArcade);
    }
    return preferences.beforeArcade;
}

Setup SizeKeeper::apply(const GameKind &kind, Setup rules, const Setup &beforeArcade)
{
    if (kind.game != Game::Maze || kind.covers(rules))
        return kind.appliedTo(rules, beforeArcade);
    const auto sizeOf = [](Setup &setup) { return std::tie(setup.rows, setup.columns); };
    if (m_imposed && sizeOf(*m_imposed) == sizeOf(rules))
        sizeOf(rules) = sizeOf(m_own);
    m_own = rules;
    rules = kind.appliedTo(rules, beforeArcade);
    m_imposed = sizeOf(rules) == sizeOf(m_own) ? std::nullopt : std::optional(rules);
    return rules;
}
