#include "ui/settings/preferences.h"

#include "core/setup/options.h"
#include "tests/fuzz/application.h"
#include "tests/fuzz/target.h"

#include <QDir>

void fuzz(const QByteArray &bytes)
{
    static const QFileInfo file(Settings().fileName());
    file.dir().removeRecursively();
    Settings().sync(); // Or Qt may take the next file for the one that it has cached.
    require(QDir().mkpath(file.path()));
    overwrite(file.filePath(), bytes);

    const Preferences preferences = accepted(Preferences::load);
    Settings().takeDamage();
    for (const Game game : {Game::Maze, Game::Snake})
        require(accepted([&] { return checked(preferences.rulesFor(game)); }).game == game);
    accepted([&] { preferences.save(); });
    require(Preferences::load() == preferences);
}
