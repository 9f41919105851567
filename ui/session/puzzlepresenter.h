#pragma once

#include "ui/session/mazepresenter.h"

/// A maze with pieces, which is played for moves and not for time.
class PuzzlePresenter : public MazePresenter
{
    Q_DECLARE_TR_FUNCTIONS(PuzzlePresenter)

public:
    std::array<Figure, 3> figures(const Match &match, const Outcome *best,
                                  const Theme &theme) const override;
    Card::Content ending(const Session &session, bool isBest) const override;
    QString nextTitle(const Setup &setup) const override;
    Figure result(const Outcome &outcome) const override { return MazePresenter::detail(outcome); }
    Figure detail(const Outcome &outcome) const override { return timeOf(outcome); }

protected:
    Lead leadOver(const Outcome &own, const Outcome &other) const override;
    QString promptToStart(const Match &match, const KeyMap &keys) const override;
    QString promptToResume(const Session &session, const KeyMap &keys) const override;
    QString promptInPlay(const Session &session, const KeyMap &keys) const override;

private:
    /// The rule of the piece that the player is least likely to know.
    static QString lessonOf(const Setup &setup);
    static QString lockedDoorBeside(const BallRules &rules);
};
