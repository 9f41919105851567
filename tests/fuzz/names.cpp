#include "tests/fuzz/application.h"
#include "tests/fuzz/target.h"
#include "ui/paper/bookorder.h"

#include <QTextStream>

void fuzz(const QByteArray &bytes)
{
    const QStringList names = BookOrder::namesIn(QTextStream(bytes).readAll());
    require(names.size() <= BookOrder::mostNames && !names.contains(QString()));
    if (names.isEmpty())
        return;
    const QList<GradedMaze> made = BookOrder::make({.first = {}, .names = names.first(1)});
    require(shortestRoute(accepted([&] { return mazeOf(made.first().setup); })).has_value());
}
