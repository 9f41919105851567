#include "ui/session/snakepresenter.h"

#include "ui/render/theme.h"
#include "ui/session/session.h"
#include "ui/settings/keymap.h"
#include "ui/support/twistwording.h"
#include "ui/support/wording.h"

#include <QGuiApplication>

Presenter::Traits SnakePresenter::traits() const
{
    // After a late frame the snake carries on from where it was seen.
    return {.movesByItself = true, .longestLeapMs = 100, .hasAutopilot = true, .hasModes = true};
}

QString SnakePresenter::promptToStart(const Match &match, const KeyMap &keys) const
{
    if (const QString briefing = TwistWording::briefing(match);
        !briefing.isEmpty() && !match.setup().isVersus())
        return tr("%1. Steer to start").arg(briefing);
    const Setup &setup = match.setup();
    if (setup.relaxed)
        return tr("%1. Steer to start").arg(tr("A blocked snake waits for you"));
    if (setup.isSolo() && setup.wrap)
        return tr("%1. Steer to start").arg(tr("Go out at one edge to come in at the other"));
    if (setup.people == 1)
        return tr("Click, swipe, or press %1 or %2 to start")
            .arg(keys.anyKeyOf(0), keys.anyKeyOf(1));
    QStringList players;
    for (int player = 0; player < setup.people; ++player)
        players << tr("%1: %2").arg(Wording::snake(setup, player).replace(u' ', QChar::Nbsp),
                                    keys.keysOf(player));
    return tr("Press one of your keys to start. %1").arg(Wording::joined(players));
}

QString SnakePresenter::promptToResume(const Session & /*session*/, const KeyMap & /*keys*/) const
{
    return tr("Paused. Click or press Space to carry on");
}

Presenter::Lead SnakePresenter::leadOver(const Outcome &own, const Outcome &other) const
{
    const int points = own.score - other.score;
    return points != 0 ? Lead{points, Wording::points(qAbs(points))} : leadInTime(own, other);
}

QString SnakePresenter::promptInPlay(const Session &session, const KeyMap &keys) const
{
    if (const Outcome outcome = session.match().outcome();
        session.isAutopilotOn() && outcome.ranked)
        return tr("Autopilot at %1×. Your score stands at %2")
            .arg(session.speed())
            .arg(outcome.score);
    if (session.isAutopilotOn()) {
        return tr("Autopilot at %1×, unranked. %2 changes speed, %3 takes over")
            .arg(QString::number(session.speed()), keys[KeyMap::FastForward].name(),
                 keys[KeyMap::Autopilot].name());
    }
    const Setup &setup = session.match().setup();
    const SnakeRules &rules = *session.match().snake();
    switch (rules.stage()) {
    case SnakeRules::Stage::Countdown:
        if (const QString briefing = TwistWording::briefing(session.match()); !briefing.isEmpty())
            return briefing;
        return setup.isVersus() ? tr("Round %1").arg(rules.roundNumber())
                                : tr("Level %1: eat %2").arg(rules.level()).arg(rules.foodsToGo());
    case SnakeRules::Stage::Aftermath:
        if (setup.isVersus())
            return verdictOnRound(session.match());
        if (rules.round().snakes().front().crashed)
            return rules.lives() == 1 ? tr("Last life") : tr("%1 lives left").arg(rules.lives());
        return tr("Level %1 cleared").arg(rules.level() - 1);
    case SnakeRules::Stage::Stepping:
        break;
    }
    return rules.round().isSlowed() ? tr("Slowed down") : QString();
}

std::array<Presenter::Figure, 3> SnakePresenter::figures(const Match &match, const Outcome *best,
                                                         const Theme &theme) const
{
    const Setup &setup = match.setup();
    const SnakeRules &rules = *match.snake();
    if (setup.isSolo())
        return {result(match.outcome()), count(tr("Goal"), rules.goal()), bestOf(best)};
    if (setup.isVersus()) {
        QStringList wins;
        const QColor bar = QGuiApplication::palette().window().color();
        for (int player = 0; player < setup.snakeCount(); ++player)
            wins << QString("<font color='%1'>%2</font>")
                        .arg(standingOut(theme.snakeOf(player), bar, 4.5).name())
                        .arg(rules.tally().at(player));
        return {Figure{tr("Wins"), wins.join("&nbsp;"), Qt::RichText},
                count(tr("Round"), rules.roundNumber()), count(tr("Goal"), setup.rounds)};
    }
    const int quota = rules.journeyLevel().quota;
    return {result(match.outcome()),
            share(tr("Level %1").arg(rules.level()), quota - rules.foodsToGo(), quota),
            count(tr("Lives"), rules.lives())};
}

Card::Content SnakePresenter::ending(const Session &session, bool isBest) const
{
    if (session.match().setup().isVersus())
        return versusEnding(session.match());
    Card::Content content;
    const Outcome outcome = session.match().outcome();
    const Snake &snake = session.match().snake()->round().snakes().front();
    const QString won = snake.crashed             ? tr("Your win stands")
                        : session.isAutopilotOn() ? tr("The autopilot made it")
                                                  : tr("You win!");
    content.title = outcome.state == State::Won ? won
                    : isBest                    ? tr("New best score")
                                                : tr("Game over");
    if (session.match().setup().mode == SnakeMode::Journey)
        content.lines << tr("You reached level %1").arg(session.match().snake()->level());
    else if (snake.struck == Twist::Poison)
        content.lines << tr("You ate a toadstool");
    else if (snake.crashed)
        content.lines << (snake.crashedInto < 0 ? tr("You hit the wall")
                                                : tr("You ran into yourself"));
    content.headline = Wording::points(outcome.score);
    content.lines << Wording::time(outcome.time);
    content.lines += againstGhost(session);
    return content;
}

QString SnakePresenter::verdictOnRound(const Match &match)
{
    const SnakeRules &rules = *match.snake();
    const bool isOnPoints = std::ranges::count(rules.round().snakes(), false, &Snake::crashed) > 1;
    if (!rules.roundWinner())
        return isOnPoints ? tr("A draw on points") : tr("A draw");
    return (isOnPoints ? tr("%1 takes the round on points") : tr("%1 takes the round"))
        .arg(Wording::snake(match.setup(), *rules.roundWinner()));
}

Card::Content SnakePresenter::versusEnding(const Match &match)
{
    Card::Content content;
    const Setup &setup = match.setup();
    const SnakeRules &rules = *match.snake();
    content.title = rules.roundWinner()
                        ? tr("%1 wins!").arg(Wording::snake(setup, *rules.roundWinner()))
                        : tr("Game over");
    content.lines << tr("Rounds won");
    QStringList tally;
    for (int player = 0; player < setup.snakeCount(); ++player)
        tally << tr("%1: %2").arg(Wording::snake(setup, player),
                                  QString::number(rules.tally().at(player)));
    for (int first = 0; first < tally.size(); first += 3)
        content.lines << Wording::joined(tally.mid(first, 3));
    return content;
}

QString SnakePresenter::progress(const Setup &setup, const Outcome &outcome) const
{
    return setup.isVersus() ? tr("%n round(s) won", nullptr, outcome.score)
                            : Wording::points(outcome.score);
}
