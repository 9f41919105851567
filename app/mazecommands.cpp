#include "app/arguments.h"
#include "app/commandline.h"
#include "app/output.h"
#include "core/maze/mazetext.h"
#include "core/play/gamecode.h"
#include "core/play/presets.h"
#include "core/store/files.h"
#include "core/store/record.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonObject>

namespace {

constexpr int mostMazes = 1000;

QByteArray mazeText(Recipe recipe, int index, bool withSolution)
{
    recipe.seed += index;
    const Maze maze = generateMaze(recipe);
    return (index > 0 ? "\n" : "")
           + mazeToText(maze, withSolution ? *shortestRoute(maze) : Route());
}

Cell cellFromOption(const Arguments &arguments, const QString &name, const Grid &grid)
{
    const QStringList parts = arguments.text(name).split(u',');
    const QPoint position(parts.value(1).toInt() - 1, parts.value(0).toInt() - 1);
    if (parts.size() != 2 || !grid.bounds().contains(position)) {
        throw Refusal(CommandLine::tr("--%1 takes ROW,COL from 1,1 to %2,%3, not “%4”.")
                          .arg(name, QString::number(grid.rows()), QString::number(grid.columns()),
                               Refusal::excerpt(arguments.text(name))));
    }
    if (grid.isSolid(grid.cellAt(position)))
        throw Refusal(CommandLine::tr("--%1 %2 is inside a wall.").arg(name, arguments.text(name)));
    return grid.cellAt(position);
}

Setup setupToSolve(const Arguments &arguments)
{
    if (arguments.target().isEmpty())
        return arguments.setup();
    if (arguments.describesSetup())
        throw Refusal(CommandLine::tr(
            "Give either a game code or file, or the options of a maze, not both."));
    const std::optional<Setup> named = arguments.namedSetup();
    Setup setup = named ? *named : Record::load(arguments.target()).setup;
    if (setup.game != Game::Maze)
        throw Refusal(CommandLine::tr("That is a game of Snake, which has no route to find."));
    return setup;
}

double takeMilliseconds(QElapsedTimer &timer)
{
    const double elapsed = double(timer.nsecsElapsed() / 1000) / 1000;
    timer.start();
    return elapsed;
}

} // namespace

int generateCommand(Arguments &arguments)
{
    arguments.addMaze();
    arguments.add({"solution"}, {}, CommandLine::tr("Show the shortest route too."));
    arguments.add({"count"}, "N",
                  CommandLine::tr("How many mazes, with the seeds S, S + 1 and so on."));
    arguments.add({"o", "output"}, "FILE", CommandLine::tr("Write to a .meander or .txt file."));
    arguments.parse();

    const Setup setup = arguments.setup();
    const int count = arguments.number("count", 1, 1, mostMazes);
    const bool solved = arguments.has("solution");
    const QString path = arguments.text("output");
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!arguments.has("output")) {
        for (int i = 0; i < count; ++i)
            print(mazeText(recipeOf(setup), i, solved));
    } else if (ending == "txt") {
        QByteArray text;
        for (int i = 0; i < count; ++i)
            text += mazeText(recipeOf(setup), i, solved);
        writeFile(path, text);
    } else if (ending == "meander") {
        if (count > 1 || solved)
            throw Refusal(CommandLine::tr("A .meander file holds one maze, without its solution."));
        Record{setup, {}, {}, {}, QDateTime::currentDateTimeUtc()}.save(path);
    } else {
        throw Refusal(CommandLine::tr("The file name must end in .meander or .txt.")).about(path);
    }
    return Done;
}

int solveCommand(Arguments &arguments)
{
    arguments.addTarget("[CODE | FILE]",
                        CommandLine::tr("The maze, if the options do not describe one."));
    arguments.addMaze();
    arguments.add({"from"}, "ROW,COL",
                  CommandLine::tr("Start here. Rows and columns count from 1."));
    arguments.add({"to"}, "ROW,COL", CommandLine::tr("End here."));
    arguments.addJson();
    arguments.parse();

    const Setup setup = setupToSolve(arguments);
    QElapsedTimer timer;
    timer.start();
    const Maze maze = mazeOf(setup);
    const double generateMs = takeMilliseconds(timer);
    const Grid &grid = maze.grid;
    const Cell from = arguments.has("from") ? cellFromOption(arguments, "from", grid) : maze.start;
    const std::vector goals =
        arguments.has("to") ? std::vector{cellFromOption(arguments, "to", grid)} : maze.goals;
    const std::optional<Route> route = shortestRoute(grid, from, goals);
    const double solveMs = takeMilliseconds(timer);

    if (arguments.has("json")) {
        printJson(QJsonDocument(
            QJsonObject{{"code", gameCode(setup)},
                        {"rows", grid.rows()},
                        {"columns", grid.columns()},
                        {"moves", route ? QJsonValue(qint64(route->size())) : QJsonValue()},
                        {"dead_ends", grid.deadEnds()},
                        {"generate_ms", generateMs},
                        {"solve_ms", solveMs}}));
    } else {
        printLine(CommandLine::tr("Maze: %1").arg(gameCode(setup)));
        printLine(CommandLine::tr("Size: %1 × %2").arg(grid.rows()).arg(grid.columns()));
        printLine(CommandLine::tr("Dead ends: %1").arg(grid.deadEnds()));
        printLine(route ? CommandLine::tr("Shortest route: %n move(s)", nullptr, int(route->size()))
                        : CommandLine::tr("There is no route."));
    }
    return route ? Done : NoRoute;
}
