#pragma once

#include "core/setup/outcome.h"
#include "core/setup/setup.h"
#include "ui/widgets/card.h"
#include "ui/widgets/headerbar.h"

class KeyMap;
class Match;
class Session;
struct Theme;

/// All that the window does differently for one game than for another.
class Presenter
{
    Q_DECLARE_TR_FUNCTIONS(Presenter)

public:
    struct Traits
    {
        /// It then needs every frame, and after a pause a countdown in place of a first move.
        bool movesByItself = false;
        /// The most play time that a stall of the machine can cost.
        int longestLeapMs = 0;
        bool hasAids = false; ///< Undo, marks, hints and the like.
        bool hasAutopilot = false;
        bool hasModes = false;
        bool prints = false;
    };
    using Figure = HeaderBar::Figure;

    static const Presenter &of(const Setup &setup);
    virtual ~Presenter() = default;

    virtual Traits traits() const = 0;

    /// The one line under the board that says what to do, or what has just happened. Empty while
    /// play speaks for itself.
    QString prompt(const Session &session, const KeyMap &keys) const;
    /// For the header. `best` is the outcome at the top of the score table, if there is one.
    virtual std::array<Figure, 3> figures(const Match &match, const Outcome *best,
                                          const Theme &theme) const = 0;
    /// The title, stars and first lines of the card.
    virtual Card::Content ending(const Session &session, bool isBest) const = 0;
    /// The card's button for another game.
    virtual QString nextTitle(const Setup &setup) const = 0;

    /// What its scores are ranked by, and what a table shows beside that.
    virtual Figure result(const Outcome &outcome) const = 0;
    virtual Figure detail(const Outcome &outcome) const = 0;
    /// How far a game has come, as in "12 moves".
    virtual QString progress(const Setup &setup, const Outcome &outcome) const = 0;
    /// A list's word for a game that was won.
    virtual QString wonTitle() const = 0;

protected:
    /// By how much one finished game beats another: negative if it is behind.
    struct Lead
    {
        qint64 amount = 0;
        QString size{}; ///< As in "3 moves".
    };

    virtual Lead leadOver(const Outcome &own, const Outcome &other) const = 0;
    static Lead leadInTime(const Outcome &own, const Outcome &other);
    /// A line for the card, if there was a race.
    QStringList againstGhost(const Session &session) const;

    virtual QString promptToStart(const Match &match, const KeyMap &keys) const = 0;
    virtual QString promptToResume(const Session &session, const KeyMap &keys) const = 0;
    virtual QString promptInPlay(const Session &session, const KeyMap &keys) const = 0;

    static Figure count(const QString &caption, int number);
    static Figure share(const QString &caption, int part, int whole);
    static Figure timeOf(const Outcome &outcome);
    Figure bestOf(const Outcome *best) const;
};
