#include "core/store/shelf.h"

#include "core/files.h"
#include "tests/fuzz/target.h"

#include <QTemporaryDir>

// The bytes are first a stored game, and then the damage that its summary suffers in the cache.
void fuzz(const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    const auto listing = [] {
        QStringList problems;
        const Shelf shelf(folder.path(), problems);
        require(shelf.games().size() + problems.size() == 1);
        return shelf.games().value(0).record;
    };
    const QString cachePath = folder.filePath("summaries.cache");
    QFile::remove(cachePath);
    overwrite(folder.filePath("game.meander"), bytes);
    const Record fresh = accepted(listing);
    const auto listsTheSame = [&] {
        const Record again = accepted(listing);
        return again.setup == fresh.setup && again.outcome == fresh.outcome
               && again.name == fresh.name && again.date == fresh.date && again.run == fresh.run;
    };
    require(listsTheSame());

    QByteArray cache = readFile(cachePath, 1);
    const qsizetype place = qChecksum(bytes) % cache.size();
    overwrite(cachePath, cache.replace(place, bytes.size() % 8, bytes.right(bytes.size() % 5)));
    require(listsTheSame());
}
