#include "ui/session/puzzlepresenter.h"

#include "core/ball/adventure.h"
#include "core/setup/options.h"
#include "ui/session/session.h"
#include "ui/settings/keymap.h"
#include "ui/support/wording.h"

std::array<Presenter::Figure, 3> PuzzlePresenter::figures(const Match &match, const Outcome *best,
                                                          const Theme & /*theme*/) const
{
    const Figure par = count(tr("Par"), *match.ball()->course().par);
    if (const Level *level = Level::of(match.setup()))
        return {count(tr("Level"), level->number), result(match.outcome()), par};
    return {result(match.outcome()), par, bestOf(best)};
}

Card::Content PuzzlePresenter::ending(const Session &session, bool isBest) const
{
    Card::Content content = MazePresenter::ending(session, isBest);
    const Outcome outcome = session.match().outcome();
    const int par = *session.match().ball()->course().par;
    const Level *level = Level::of(session.match().setup());
    if (outcome.state == State::Won)
        content.title = outcome.moves == par && outcome.ranked ? tr("Perfect!")
                        : level  ? tr("Level %1 solved").arg(level->number)
                        : isBest ? tr("Your fewest moves yet")
                                 : tr("Puzzle solved");
    content.headline = Wording::moves(outcome.moves);
    content.lines = {Wording::joined({Wording::par(par), Wording::time(outcome.time)})};
    if (outcome.state == State::Won)
        content.lines += againstGhost(session);
    return content;
}

Presenter::Lead PuzzlePresenter::leadOver(const Outcome &own, const Outcome &other) const
{
    const int moves = other.moves - own.moves;
    return moves != 0 ? Lead{moves, Wording::moves(qAbs(moves))} : leadInTime(own, other);
}

QString PuzzlePresenter::nextTitle(const Setup &setup) const
{
    if (const Level *level = Level::of(setup))
        return level->next() ? tr("Next level") : tr("Finish");
    return setup.isDaily() ? MazePresenter::nextTitle(setup) : tr("Next puzzle");
}

QString PuzzlePresenter::promptToStart(const Match &match, const KeyMap &keys) const
{
    return match.outcome().ranked ? lessonOf(match.setup())
                                  : MazePresenter::promptToStart(match, keys);
}

QString PuzzlePresenter::promptToResume(const Session &session, const KeyMap &keys) const
{
    const BallRules &rules = *session.match().ball();
    return rules.walker().isCaught() || rules.isHopeless()
               ? promptInPlay(session, keys)
               : MazePresenter::promptToResume(session, keys);
}

QString PuzzlePresenter::promptInPlay(const Session &session, const KeyMap &keys) const
{
    const BallRules &rules = *session.match().ball();
    const QString undo = keys[KeyMap::Undo].name();
    if (rules.walker().isCaught())
        return tr("Caught! Press %1 to undo").arg(undo);
    if (rules.isHopeless())
        return tr("There is no way to the flag from here. Press %1 to undo").arg(undo);
    if (QString door = lockedDoorBeside(rules); !door.isEmpty())
        return door;
    const Level *level = Level::of(session.match().setup());
    return level && level->newPieces() != 0 ? lessonOf(level->setup) : QString();
}

QString PuzzlePresenter::lessonOf(const Setup &setup)
{
    int pieces = setup.puzzle;
    if (const Level *level = Level::of(setup)) { // That of its world, as the others have been met.
        const auto opensWorld = [=](const Level &other) { return other.world == level->world; };
        pieces &= std::find_if(Level::all().begin(), Level::all().end(), opensWorld)->setup.puzzle;
    }
    return Option::tr(Piece::in(pieces != 0 ? pieces : setup.puzzle).last().lesson);
}

QString PuzzlePresenter::lockedDoorBeside(const BallRules &rules)
{
    for (const Side side : Sides(rules.board().passages(rules.ball()))) {
        const Tile tile = rules.course().tiles[rules.board().neighbour(rules.ball(), side)];
        if (tile.kind == Tile::Kind::Door && !rules.walker().hasKey(tile.pair)) {
            return QStringList{
                tr("This door needs the round key"), tr("This door needs the square key"),
                tr("This door needs the triangle key"), tr("This door needs the star key")}
                .at(tile.pair);
        }
    }
    return {};
}
