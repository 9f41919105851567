#pragma once

#include "core/ball/ballrules.h"
#include "ui/session/presenter.h"

class MazePresenter : public Presenter
{
    Q_DECLARE_TR_FUNCTIONS(MazePresenter)

public:
    Traits traits() const override;
    std::array<Figure, 3> figures(const Match &match, const Outcome *best,
                                  const Theme &theme) const override;
    Card::Content ending(const Session &session, bool isBest) const override;
    QString nextTitle(const Setup & /*setup*/) const override { return tr("Next maze"); }
    Figure result(const Outcome &outcome) const override { return timeOf(outcome); }
    Figure detail(const Outcome &outcome) const override
    {
        return count(tr("Moves"), outcome.moves);
    }
    QString progress(const Setup &setup, const Outcome &outcome) const override;
    QString wonTitle() const override { return tr("Solved"); }

protected:
    Lead leadOver(const Outcome &own, const Outcome &other) const override;
    QString promptToStart(const Match &match, const KeyMap &keys) const override;
    QString promptToResume(const Session &session, const KeyMap &keys) const override;
    QString promptInPlay(const Session &session, const KeyMap &keys) const override;

private:
    /// A line, if the maze has any.
    static QStringList trapsAvoided(const BallRules &rules);
};
