#include "ui/wording.h"

#include <QLocale>

QString Wording::game(Game game)
{
    return game == Game::Maze ? tr("Maze") : tr("Snake");
}

QString Wording::preset(Preset preset)
{
    const QStringList titles{tr("Easy"), tr("Medium"), tr("Hard"), tr("Quick"), tr("Classic")};
    return titles.at(int(preset));
}

QString Wording::size(const Setup &setup)
{
    return QString("%1 × %2").arg(setup.rows).arg(setup.columns);
}

QStringList Wording::variations(const Setup &setup)
{
    const Setup standard;
    QStringList parts;
    if (setup.stepMs != standard.stepMs)
        parts << tr("%1 ms a step").arg(setup.stepMs);
    if (setup.goal != standard.goal)
        parts << (setup.goal == 0 ? tr("fill the board") : tr("%1 to win").arg(setup.goal));
    return parts;
}

QString Wording::rules(const Setup &setup)
{
    const std::optional<Preset> named = presetOf(setup);
    return joined(QStringList(named ? preset(*named) : size(setup)) + variations(setup));
}

QString Wording::title(const Setup &setup)
{
    return joined({game(setup.game), rules(setup)});
}

QString Wording::time(qint64 milliseconds)
{
    const auto twoDigits = [](qint64 number) {
        return QString::number(number).rightJustified(2, u'0');
    };
    const qint64 seconds = milliseconds / 1000;
    if (seconds >= 3600)
        return QString("%1:%2:%3")
            .arg(QString::number(seconds / 3600), twoDigits(seconds / 60 % 60),
                 twoDigits(seconds % 60));
    return QString("%1:%2.%3")
        .arg(QString::number(seconds / 60), twoDigits(seconds % 60),
             QString::number(milliseconds / 100 % 10));
}

QString Wording::moves(int count)
{
    return tr("%Ln move(s)", nullptr, count);
}

QString Wording::points(int count)
{
    return tr("%Ln point(s)", nullptr, count);
}

QString Wording::result(Game game, const Outcome &outcome)
{
    return game == Game::Maze ? time(outcome.time) : QString::number(outcome.score);
}

QString Wording::player(const Record &record)
{
    return record.name.isEmpty() ? tr("Anonymous") : record.name;
}

QString Wording::joined(const QStringList &parts)
{
    return parts.join(" · ");
}
