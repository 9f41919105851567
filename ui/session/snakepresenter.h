#pragma once

#include "ui/session/presenter.h"

class SnakePresenter : public Presenter
{
    Q_DECLARE_TR_FUNCTIONS(SnakePresenter)

public:
    Traits traits() const override;
    std::array<Figure, 3> figures(const Match &match, const Outcome *best,
                                  const Theme &theme) const override;
    Card::Content ending(const Session &session, bool isBest) const override;
    QString nextTitle(const Setup & /*setup*/) const override { return tr("New game"); }
    Figure result(const Outcome &outcome) const override
    {
        return count(tr("Score"), outcome.score);
    }
    Figure detail(const Outcome &outcome) const override { return timeOf(outcome); }
    QString progress(const Setup &setup, const Outcome &outcome) const override;
    QString wonTitle() const override { return tr("Won"); }

protected:
    Lead leadOver(const Outcome &own, const Outcome &other) const override;
    QString promptToStart(const Match &match, const KeyMap &keys) const override;
    QString promptToResume(const Session &session, const KeyMap &keys) const override;
    QString promptInPlay(const Session &session, const KeyMap &keys) const override;

private:
    static QString verdictOnRound(const Match &match);
    static Card::Content versusEnding(const Match &match);
};
