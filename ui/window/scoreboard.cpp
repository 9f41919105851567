#include "ui/window/scoreboard.h"

#include "core/setup/gamecode.h"
#include "ui/support/memory.h"
#include "ui/support/messages.h"
#include "ui/support/wording.h"
#include "ui/window/stage.h"

#include <QPromise>
#include <QThreadPool>

Scoreboard::Scoreboard(const Session &session, Keeper &keeper, const Commands &commands,
                       Stage &stage, HeaderBar &header)
    : m_session(session)
    , m_keeper(keeper)
    , m_commands(commands)
    , m_stage(stage)
    , m_header(header)
{
    connect(&keeper, &Keeper::aboutToLeave, this, &Scoreboard::commitName);
    // Before anything else hears of it, so that the list shows the name just typed.
    for (const Command command : {Command::HighScores, Command::History})
        commands.on(command, this, &Scoreboard::commitName);
    // Queued, as it replaces the card that may have caused it.
    connect(
        &keeper, &Keeper::scoresChanged, this,
        [this] {
            readTable();
            retranslate();
        },
        Qt::QueuedConnection);
    connect(&session, &Session::begun, this, &Scoreboard::fetchTable);
    connect(&m_fetched, &QFutureWatcherBase::resultReadyAt, this,
            [this] { useTable(m_fetched.result()); });
    connect(&stage, &Stage::framed, this, &Scoreboard::showFigures);
    connect(&stage, &Stage::settled, this, &Scoreboard::showCard);
}

Scoreboard::~Scoreboard()
{
    m_fetching->cancel();
}

void Scoreboard::retranslate()
{
    showFigures();
    if (m_card && m_card->isVisible())
        showCard();
}

void Scoreboard::commitName()
{
    if (m_card)
        m_card->commitName();
}

void Scoreboard::fetchTable()
{
    const Setup &setup = m_session.match().setup();
    if (m_table.key != rulesKey(setup))
        m_table = {};
    showFigures();
    std::exchange(m_fetching, std::make_shared<Progress>())->cancel();
    const auto promise = std::make_shared<QPromise<Reading>>();
    promise->start();
    m_fetched.setFuture(promise->future());
    GameFolder &stored = m_keeper.folder();
    reportDamagedGames(m_stage.window(), stored.takeProblems());
    QThreadPool::globalInstance()->start([=, folder = stored, progress = m_fetching]() mutable {
        try {
            promise->addResult(Reading{folder.table(setup, *progress), folder.takeProblems()});
        } catch (const Cancelled &) {
        } catch (const std::bad_alloc &) { // It costs only the best score in the header.
        }
        promise->finish();
    });
}

void Scoreboard::readTable()
{
    m_fetched.cancel(); // It may be from before this game was stored.
    GameFolder &folder = m_keeper.folder();
    useTable({folder.table(m_session.match().setup()), folder.takeProblems()});
}

void Scoreboard::useTable(const Reading &reading)
{
    m_table = reading.table;
    reportDamagedGames(m_stage.window(), reading.problems);
    showFigures();
}

void Scoreboard::showFigures()
{
    if (!m_stage.view().board()) // The language is set before the first game.
        return;
    const Outcome *best =
        m_table.scores.isEmpty() ? nullptr : &m_table.scores.constFirst().record.outcome;
    m_header.setFigures(m_session.presenter().figures(m_session.match(), best,
                                                      m_stage.view().board()->look().theme));
}

void Scoreboard::showCard()
{
    readTable();
    const int rank = m_table.rankOf(m_keeper.path());
    Card::Content content = m_session.presenter().ending(m_session, rank == 1);
    content.celebrates = rank == 1;
    content.lines += streak() + standing(rank);
    if (!m_keeper.path().isEmpty() && isScore(m_keeper.record())) {
        content.name = m_keeper.record().name;
        content.earlierNames = Memory::playerNames(m_table);
    }
    if (m_keeper.path().isEmpty())
        content.actions = {m_commands[Command::Watch], m_commands[Command::Race],
                           m_commands[Command::Next]};
    else if (m_session.match().setup().isDaily())
        content.actions = {m_commands[Command::Next], m_commands[Command::CopyResult],
                           m_commands[Command::Calendar]};
    else if (Level::of(m_session.match().setup()))
        content.actions = {m_commands[Command::Next], m_commands[Command::Retry],
                           m_commands[Command::Adventure]};
    else
        content.actions = {m_commands[Command::Next], m_commands[Command::Retry],
                           m_commands[Command::Watch]};
    if (m_session.match().setup().isDaily() && m_session.match().outcome().state == State::Lost)
        content.actions.prepend(m_commands[Command::Retry]);
    if (!m_keeper.path().isEmpty())
        content.actions.insert(1, m_commands[Command::KeepGoing]);
    content.actions.removeIf([](const QAction *action) { return !action->isEnabled(); });

    m_card = new Card(content, &m_stage);
    connect(m_card, &Card::named, &m_keeper, &Keeper::sign);
    connect(m_card, &Card::dismissed, this, [this] {
        commitName();
        m_stage.showCard(nullptr);
    });
    m_stage.showCard(m_card);
}

QStringList Scoreboard::streak() const
{
    if (!m_session.match().setup().isDaily() || !m_session.match().outcome().hasWon())
        return {};
    if (!countsForStreak(m_keeper.record()) || m_keeper.path().isEmpty())
        return {tr("A daily game counts for the streak only on its own day")};
    return {Wording::streak(
        m_keeper.folder().dailyProgress(m_session.game()).streak(QDate::currentDate()))};
}

QStringList Scoreboard::standing(int rank) const
{
    const Match &match = m_session.match();
    if (m_keeper.isFailing() && !m_keeper.path().isEmpty())
        return {tr("This game could not be stored")};
    if (match.setup().isVersus())
        return {};
    if (rank > 0) {
        QStringList lines{tr("Rank %1 of %2 on %3")
                              .arg(QString::number(rank), QString::number(m_table.scores.size()),
                                   Wording::rules(m_table))};
        if (m_table.isForOneSeed() && !Level::of(match.setup()))
            lines << tr("This maze is unusually short, so it has a table of its own");
        return lines;
    }
    if (!match.outcome().ranked)
        return {tr("This game is unranked")};
    if (m_keeper.path().isEmpty())
        return {m_keeper.isDeleted() ? tr("This game has been deleted")
                                     : tr("A finished game from a file is not ranked")};
    switch (m_table.barred.value(m_keeper.path())) {
    case ScoreTable::Bar::FinishedBefore:
        return {tr("This saved game has been finished before, and only its first finish ranks")};
    case ScoreTable::Bar::HasBetter:
        return {tr("Your best on this seed keeps its place")};
    case ScoreTable::Bar::None:
        break;
    }
    if (isScore(m_keeper.record()) && m_table.scores.size() == ScoreTable::places)
        return {tr("Outside the top ten on %1").arg(Wording::rules(m_table))};
    return {};
}
