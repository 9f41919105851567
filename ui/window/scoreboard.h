#pragma once

#include "ui/session/keeper.h"
#include "ui/widgets/card.h"
#include "ui/widgets/headerbar.h"
#include "ui/window/commands.h"

#include <QFutureWatcher>
#include <QPointer>

class Stage;

/// Tells the player how the game stands: the figures in the header, and the card at the end.
class Scoreboard : public QObject
{
    Q_OBJECT

public:
    Scoreboard(const Session &session, Keeper &keeper, const Commands &commands, Stage &stage,
               HeaderBar &header);
    ~Scoreboard() override;

    /// Call when the language has changed.
    void retranslate();
    /// Stores a name that is still being typed.
    void commitName();

private:
    struct Reading
    {
        ScoreTable table;
        QStringList problems;
    };

    /// On another thread, so that a game never waits for thousands of scores.
    void fetchTable();
    void readTable();
    void useTable(const Reading &reading);
    void showFigures();
    void showCard();
    QStringList streak() const;
    QStringList standing(int rank) const;

    const Session &m_session;
    Keeper &m_keeper;
    const Commands &m_commands;
    Stage &m_stage;
    HeaderBar &m_header;
    ScoreTable m_table;
    QFutureWatcher<Reading> m_fetched;
    std::shared_ptr<Progress> m_fetching = std::make_shared<Progress>();
    QPointer<Card> m_card;
};
