#pragma once

#include "core/store/gamefolder.h"
#include "tests/support/games.h"

#include <QThread>

/// Fills the folder as years of play would: half in one table, and one game in ten unfinished.
inline void storeGames(GameFolder folder, int count)
{
    for (int i = 0; i < count; ++i) {
        const Match match =
            matchOf(QString("maze-15x%1-%2").arg(i % 2 == 0 ? 23 : 24 + i % 49).arg(i));
        folder.store(folder.newPath(Game::Maze),
                     Record::of(i % 10 == 0 ? dithered(match, 60) : solved(match)));
    }
    QThread::sleep(2); // The cache is not believed for files that are about as new as it is.
    folder.history();
    folder.tables();
}
