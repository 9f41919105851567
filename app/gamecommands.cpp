#include "app/arguments.h"
#include "app/commandline.h"
#include "app/output.h"
#include "core/setup/gamecode.h"
#include "core/setup/options.h"
#include "core/store/gamefolder.h"
#include "ui/session/presenter.h"
#include "ui/support/wording.h"

#include <QJsonArray>
#include <QJsonObject>

namespace {

QJsonObject standingAsJson(const Setup &setup, const Outcome &outcome)
{
    return {{"game", findOption("game")->text(setup)},
            {"seed", setup.seed.text()},
            {"state", stateKey(outcome.state)},
            {"score", outcome.score},
            {"moves", outcome.moves},
            {"time_ms", outcome.time},
            {"ranked", outcome.ranked}};
}

QJsonArray scoresAsJson(const QList<ScoreTable> &tables)
{
    QJsonArray scores;
    for (const ScoreTable &table : tables) {
        for (const StoredGame &game : table.scores) {
            QJsonObject score = standingAsJson(game.record.setup, game.record.outcome);
            score["table"] = table.key;
            score["rank"] = table.rankOf(game.path);
            score["name"] = game.record.name;
            score["date"] = game.record.date.toUTC().toString(Qt::ISODate);
            score["file"] = game.path;
            scores << score;
        }
    }
    return scores;
}

QString stateTitle(State state)
{
    return QMap<State, QString>{{State::Ready, CommandLine::tr("Not started")},
                                {State::Underway, CommandLine::tr("Paused")},
                                {State::Lost, CommandLine::tr("Lost")},
                                {State::Won, CommandLine::tr("Won")}}
        .value(state);
}

void printTable(const ScoreTable &table)
{
    printLine(Wording::title(table));
    for (const StoredGame &game : table.scores) {
        const Record &record = game.record;
        printLine(
            QString("%1 %2  %3  %4")
                .arg(QString::number(table.rankOf(game.path)).rightJustified(4),
                     Presenter::of(record.setup).result(record.outcome).value.rightJustified(9),
                     record.date.toLocalTime().date().toString(Qt::ISODate),
                     Wording::player(record.name)));
    }
}

} // namespace

int replayCommand(Arguments &arguments)
{
    arguments.addTarget("FILE", CommandLine::tr("A .meander file."));
    arguments.addJson();
    arguments.parse();
    if (arguments.target().isEmpty())
        throw Refusal(CommandLine::tr("Name the .meander file to replay."));

    const Match match = loadMatch(arguments.target());
    Outcome outcome = match.outcome();
    if (match.ball() && match.ball()->walker().isCaught()) // Only the window can undo that.
        outcome.state = State::Lost;
    if (arguments.has("json")) {
        printJson(QJsonDocument(standingAsJson(match.setup(), outcome)));
    } else {
        QStringList facts{stateTitle(outcome.state)};
        if (match.snake() || match.setup().gems > 0)
            facts << Wording::points(outcome.score);
        printLine(Wording::title(match.setup()));
        printLine(
            Wording::joined(facts << Wording::moves(outcome.moves) << Wording::time(outcome.time)));
    }
    return Done;
}

int levelsCommand(Arguments &arguments)
{
    arguments.addJson();
    arguments.parse();

    QJsonArray levels;
    for (const Level &level : Level::all()) {
        const World &world = World::of(level.world);
        const QString code = gameCode(level.setup);
        levels << QJsonObject{
            {"world", world.key}, {"number", level.number}, {"code", code}, {"par", level.par}};
        if (!arguments.has("json"))
            printLine(QString("%1  %2  %3  %4")
                          .arg(level.number, 2)
                          .arg(world.title(), -7)
                          .arg(Wording::par(level.par), -7)
                          .arg(code));
    }
    if (arguments.has("json"))
        printJson(QJsonDocument(levels));
    return Done;
}

int scoresCommand(Arguments &arguments)
{
    arguments.addJson();
    arguments.parse();

    GameFolder folder;
    const QList<ScoreTable> tables = folder.tables();
    for (const QString &problem : folder.takeProblems())
        printProblem(problem);
    if (arguments.has("json"))
        printJson(QJsonDocument(scoresAsJson(tables)));
    else if (tables.isEmpty())
        printLine(CommandLine::tr("No scores yet."));
    else
        std::for_each(tables.begin(), tables.end(), printTable);
    return Done;
}
