#include "ui/scoreboard.h"

#include "ui/dialogs/messages.h"
#include "ui/settings/memory.h"
#include "ui/stage.h"
#include "ui/widgets/headerbar.h"
#include "ui/wording.h"

Scoreboard::Scoreboard(const Session &session, Keeper &keeper, const Commands &commands,
                       Stage &stage, HeaderBar &header)
    : m_session(session)
    , m_keeper(keeper)
    , m_commands(commands)
    , m_stage(stage)
    , m_header(header)
{
    connect(&keeper, &Keeper::aboutToBegin, this, &Scoreboard::commitName);
    connect(&session, &Session::begun, this, &Scoreboard::readTable);
    connect(&stage, &Stage::framed, this, &Scoreboard::showFigures);
    connect(&stage, &Stage::settled, this, &Scoreboard::showCard);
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

void Scoreboard::readTable()
{
    m_table = m_keeper.folder().table(m_session.match().setup());
    reportDamagedGames(m_stage.window(), m_keeper.folder().takeProblems());
    showFigures();
}

void Scoreboard::showFigures()
{
    const Setup &setup = m_session.match().setup();
    const Outcome outcome = m_session.match().outcome();
    const HeaderBar::Figure best{
        tr("Best"), m_table.scores.isEmpty()
                        ? "–"
                        : Wording::result(setup.game, m_table.scores.first().record.outcome)};
    if (setup.game == Game::Maze) {
        const size_t gems = m_session.match().ball()->course().gems.size();
        m_header.setFigures(
            {{{tr("Time"), Wording::time(outcome.time)},
              gems > 0
                  ? HeaderBar::Figure{tr("Gems"), QString("%1/%2").arg(outcome.score).arg(gems)}
                  : HeaderBar::Figure{tr("Moves"), QString::number(outcome.moves)},
              best}});
    } else {
        m_header.setFigures({{{tr("Score"), QString::number(outcome.score)},
                              {tr("Goal"), QString::number(m_session.match().snake()->goal())},
                              best}});
    }
}

void Scoreboard::showCard()
{
    readTable();
    const int rank = m_table.rankOf(m_keeper.path());
    Card::Content content;
    if (m_session.game() == Game::Maze)
        describeMaze(content, rank);
    else
        describeSnake(content, rank);
    if (const QString line = standing(rank); !line.isEmpty())
        content.lines << line;
    if (rank > 0)
        content.name = Memory::playerName();
    content.actions = {m_commands[Command::Next], m_commands[Command::Retry]};

    m_card = new Card(content, &m_stage);
    connect(m_card, &Card::named, &m_keeper, &Keeper::sign);
    connect(m_card, &Card::dismissed, this, [this] {
        commitName();
        m_stage.showCard(nullptr);
    });
    m_stage.showCard(m_card);
}

void Scoreboard::describeMaze(Card::Content &content, int rank) const
{
    const Outcome outcome = m_session.match().outcome();
    const Course &course = m_session.match().ball()->course();
    const int par = course.par.value_or(0);
    if (outcome.state == State::Won)
        content.stars = course.starsFor(outcome.moves);
    content.title = outcome.state == State::Lost ? tr("Out of moves")
                    : rank == 1                  ? tr("New best time")
                                                 : tr("Maze solved");
    QStringList result{Wording::time(outcome.time), Wording::moves(outcome.moves)};
    if (course.gems.empty())
        result << (outcome.moves == par ? tr("the shortest route")
                                        : tr("shortest is %L1").arg(par));
    content.lines << Wording::joined(result);
    if (!course.gems.empty())
        content.lines
            << tr("Going for the nearest gem each time takes %1").arg(Wording::moves(par));
    if (m_session.match().setup().daily)
        content.lines << tr("Daily streak: %n day(s)", nullptr,
                            m_keeper.folder().dailyStreak(QDate::currentDate()));
}

void Scoreboard::describeSnake(Card::Content &content, int rank) const
{
    const Outcome outcome = m_session.match().outcome();
    const Round &round = m_session.match().snake()->round();
    const Snake &snake = round.snakes().front();
    content.title = outcome.state == State::Won ? tr("You win!")
                    : rank == 1                 ? tr("New best score")
                                                : tr("Game over");
    if (snake.crashed)
        content.lines << (round.beyond(snake.head(), snake.heading) == noCell
                              ? tr("You hit the wall")
                              : tr("You ran into yourself"));
    content.lines << Wording::joined({Wording::points(outcome.score), Wording::time(outcome.time)});
}

QString Scoreboard::standing(int rank) const
{
    const Match &match = m_session.match();
    const QString rules = Wording::rules(match.setup());
    if (rank > 0)
        return tr("Rank %1 of %2 on %3")
            .arg(QString::number(rank), QString::number(m_table.scores.size()), rules);
    if (!match.outcome().ranked)
        return tr("This game is unranked");
    if (m_keeper.path().isEmpty())
        return tr("A finished game from a file is not ranked");
    if (isScore(Record::of(match)) && m_table.scores.size() == ScoreTable::places)
        return tr("Outside the top ten on %1").arg(rules);
    return {};
}
