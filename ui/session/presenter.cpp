#include "ui/session/presenter.h"

#include "ui/session/mazepresenter.h"
#include "ui/session/puzzlepresenter.h"
#include "ui/session/session.h"
#include "ui/session/snakepresenter.h"
#include "ui/settings/keymap.h"
#include "ui/support/wording.h"

const Presenter &Presenter::of(const Setup &setup)
{
    static const MazePresenter maze;
    static const PuzzlePresenter puzzle;
    static const SnakePresenter snake;
    if (setup.isPuzzle())
        return puzzle;
    if (setup.game == Game::Maze)
        return maze;
    return snake;
}

QString Presenter::prompt(const Session &session, const KeyMap &keys) const
{
    switch (session.phase()) {
    case Session::Phase::Ready:
        return session.ghost() ? tr("Race the ghost. Press %1 to start").arg(keys.anyKeyOf(0))
                               : promptToStart(session.match(), keys);
    case Session::Phase::Paused:
        return promptToResume(session, keys);
    case Session::Phase::Running:
        return promptInPlay(session, keys);
    case Session::Phase::Countdown:
    case Session::Phase::Over:
        break;
    }
    return {};
}

Presenter::Lead Presenter::leadInTime(const Outcome &own, const Outcome &other)
{
    if (own.state != State::Won || other.state != State::Won)
        return {};
    // In the tenths that the clock shows, so that the line agrees with the two times.
    const qint64 tenths = other.time / 100 - own.time / 100;
    return {tenths, tr("%L1 s").arg(qreal(qAbs(tenths)) / 10, 0, 'f', 1)};
}

QStringList Presenter::againstGhost(const Session &session) const
{
    const Outcome *ghost = session.ghostResult();
    if (!ghost || !ghost->isOver())
        return {};
    const Lead lead = leadOver(session.match().outcome(), *ghost);
    if (lead.amount == 0)
        return {tr("Level with your ghost")};
    return {(lead.amount > 0 ? tr("%1 ahead of your ghost") : tr("%1 behind your ghost"))
                .arg(lead.size)};
}

Presenter::Figure Presenter::count(const QString &caption, int number)
{
    return {caption, QString::number(number)};
}

Presenter::Figure Presenter::share(const QString &caption, int part, int whole)
{
    return {caption, QString("%1/%2").arg(part).arg(whole)};
}

Presenter::Figure Presenter::timeOf(const Outcome &outcome)
{
    return {tr("Time"), Wording::time(outcome.scoreTime())};
}

Presenter::Figure Presenter::bestOf(const Outcome *best) const
{
    return {tr("Best"), best ? result(*best).value : "–"};
}
