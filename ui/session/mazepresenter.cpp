#include "ui/session/mazepresenter.h"

#include "core/maze/difficulty.h"
#include "ui/session/session.h"
#include "ui/settings/keymap.h"
#include "ui/support/wording.h"

Presenter::Traits MazePresenter::traits() const
{
    // A night's sleep is not play time.
    return {.longestLeapMs = 1000, .hasAids = true, .prints = true};
}

QString MazePresenter::promptToStart(const Match &match, const KeyMap &keys) const
{
    const std::optional<int> par = match.ball()->course().par;
    if (!par)
        return tr("This maze has no route from the start to the exit");
    if (!match.outcome().ranked)
        return tr("You have had help in this maze, so it is unranked");
    if (!match.setup().isSeeded())
        return tr("Roll to the flag with %1. The shortest route is %2")
            .arg(keys.allKeysOf(0), Wording::moves(*par));
    if (match.setup().gems > 0)
        return tr("Use %1 to collect every gem, then roll to the exit").arg(keys.allKeysOf(0));
    if (match.setup().fog)
        return tr("Your light shows the corridors around you. Roll to the flag with %1")
            .arg(keys.allKeysOf(0));
    if (const Mesh *mesh = match.ball()->board().mesh(); mesh && mesh->lattice().hasTunnels)
        return tr("Corridors pass over and under each other. Hold %1 to follow one")
            .arg(keys.anyKeyOf(0));
    if (!match.setup().isOnSquares())
        return tr("Hold %1 to follow a corridor to the flag").arg(keys.anyKeyOf(0));
    return tr("Roll to the flag with %1 or %2").arg(keys.allKeysOf(0), keys.allKeysOf(1));
}

QString MazePresenter::promptToResume(const Session & /*session*/, const KeyMap &keys) const
{
    return tr("Paused. Press %1 to carry on").arg(keys.anyKeyOf(0));
}

Presenter::Lead MazePresenter::leadOver(const Outcome &own, const Outcome &other) const
{
    return leadInTime(own, other);
}

QString MazePresenter::promptInPlay(const Session &session, const KeyMap & /*keys*/) const
{
    const BallRules &rules = *session.match().ball();
    return rules.isExit(rules.ball()) ? tr("The exit opens when you have every gem: %n more",
                                           nullptr, int(rules.gemsLeft().size()))
                                      : QString();
}

std::array<Presenter::Figure, 3> MazePresenter::figures(const Match &match, const Outcome *best,
                                                        const Theme & /*theme*/) const
{
    const Outcome outcome = match.outcome();
    const int gems = int(match.ball()->course().gems.size());
    return {result(outcome), gems > 0 ? share(tr("Gems"), outcome.score, gems) : detail(outcome),
            bestOf(best)};
}

Card::Content MazePresenter::ending(const Session &session, bool isBest) const
{
    Card::Content content;
    const Outcome outcome = session.match().outcome();
    const Course &course = session.match().ball()->course();
    const int par = course.par.value_or(0);
    if (outcome.state == State::Won)
        content.stars = starsFor(outcome.moves, par);
    content.title = outcome.state == State::Lost ? tr("Out of moves")
                    : isBest                     ? tr("New best time")
                                                 : tr("Maze solved");
    content.headline = Wording::time(outcome.time);
    QStringList parts{Wording::moves(outcome.moves)};
    if (course.gems.empty())
        parts << (outcome.moves == par ? tr("the shortest route") : tr("shortest is %L1").arg(par));
    content.lines << Wording::joined(parts);
    if (outcome.state == State::Won)
        content.lines += againstGhost(session);
    if (!course.gems.empty())
        content.lines
            << tr("Going for the nearest gem each time takes %1").arg(Wording::moves(par));
    else if (!course.isPuzzle())
        content.lines += trapsAvoided(*session.match().ball());
    return content;
}

QStringList MazePresenter::trapsAvoided(const BallRules &rules)
{
    constexpr int mostCellsInAFrameOrTwo = Mesh::longestSide * Mesh::longestSide * 21 / 20;
    if (rules.board().cellCount() > mostCellsInAFrameOrTwo)
        return {};
    const std::vector<Trap> traps = trapsOf(rules.course().maze);
    const auto isAvoided = [&](const Trap &trap) {
        return std::none_of(trap.mouths.begin(), trap.mouths.end(),
                            [&](Cell mouth) { return rules.notes().at(mouth).walked != 0; });
    };
    if (traps.empty())
        return {};
    return {tr("You avoided %1 of %n trap(s)", nullptr, int(traps.size()))
                .arg(std::count_if(traps.begin(), traps.end(), isAvoided))};
}

QString MazePresenter::progress(const Setup & /*setup*/, const Outcome &outcome) const
{
    return Wording::moves(outcome.moves);
}
