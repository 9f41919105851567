#include "core/store/gamefolder.h"

#include "core/files.h"
#include "core/parallel.h"
#include "core/setup/gamecode.h"
#include "core/setup/options.h"
#include "core/setup/presets.h"
#include "core/store/shelf.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace {

constexpr auto unrankedKey = "unranked";

void makeFolderFor(const QString &path)
{
    // If this fails, so does the write that follows, and that says why.
    QDir().mkpath(QFileInfo(path).path());
}

std::optional<Record> tryLoading(const QString &path)
{
    try {
        return Record::load(path);
    } catch (const Refusal &) {
        return std::nullopt;
    }
}

} // namespace

GameFolder::GameFolder(QString root)
    : m_root(std::move(root))
{
}

template<typename Read>
auto GameFolder::readEach(const QStringList &folders, Read read)
{
    std::vector<decltype(read(*this, QString()))> results(folders.size());
    std::vector readers(folders.size(), GameFolder(m_root));
    forEachInParallel(int(folders.size()), Progress::unwatched(),
                      [&](int index) { results[index] = read(readers[index], folders[index]); });
    for (GameFolder &reader : readers)
        m_problems += reader.takeProblems();
    m_problems.removeDuplicates();
    return results;
}

QString GameFolder::defaultRoot()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u'/'
           + QCoreApplication::applicationName();
}

QString GameFolder::newPath(Game game) const
{
    const QString time = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz");
    const QString unique = QString::number(QRandomGenerator::global()->generate(), 36);
    const QString kind = findOption("game")->choice(int(game)).key;
    return unfinishedFolder() + u'/' + kind + u'-' + time + u'-' + unique + ".meander";
}

std::unique_ptr<QLockFile> GameFolder::lock(const QString &path)
{
    makeFolderFor(path);
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A crash can leave a lock that does not say whose it is. One that is still held cannot be
    // taken however old it is, as the system locks the file too.
    lock->setStaleLockTime(2000);
    // Where no lock can be written no game can be either, so there is nothing to guard.
    if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
        return nullptr;
    return lock;
}

QString GameFolder::store(const QString &path, const Record &record) const
{
    const auto saveInPlace = [&] {
        makeFolderFor(path);
        record.save(path);
    };
    if (!record.outcome.isDecided()) {
        saveInPlace();
        return path;
    }

    const QString key =
        isScore(record) || hasFixedRules(record.setup) ? tableKey(record.setup) : unrankedKey;
    const QString name = QFileInfo(path).fileName();
    const QString note = carriedOnFolder() + u'/' + key + u'@' + name;
    if (!record.outcome.isOver() && !QFile::exists(note)) {
        makeFolderFor(note);
        writeFile(note, {});
    }

    // Written in place and then renamed, so that at every moment there is exactly one copy.
    saveInPlace();
    QString home = finishedFolder(key) + u'/' + name;
    makeFolderFor(home);
    if (QFile file(path); home != path && !file.rename(home))
        throw cannotWrite(home, file.errorString());
    if (record.outcome.isOver())
        QFile::remove(note);
    return home;
}

void GameFolder::vouchFor(const QString &path)
{
    Shelf(QFileInfo(path).path(), m_problems).vouchFor(path);
}

void GameFolder::sign(const QString &path, const QString &name)
{
    Record record = Record::load(path);
    record.name = name;
    record.save(path);
}

void GameFolder::remove(const QString &path)
{
    const auto held = lock(path);
    if (!held)
        throw OpenElsewhere();
    if (QFile file(path); !file.remove() && file.exists())
        throw Refusal(Refusal::tr("Cannot delete %1: %2").arg(path, file.errorString()));
}

void GameFolder::prune()
{
    for (const StoredGame &game : unfinished().mid(latestKept)) {
        if (!game.isSlight || game.record.outcome.isDecided() || Level::of(game.record.setup))
            continue;
        // Another window may have played on in it, and let go, since it was listed.
        const auto held = lock(game.path);
        if (held && tryLoading(game.path).value_or(Record()).date == game.record.date)
            QFile::remove(game.path);
    }

    // The latest game may yet be signed with another name, which gives a place back.
    const QList<StoredGame> games = finished();
    QHash<QString, QList<StoredGame>> earlier;
    QMultiHash<QString, QString> slight;
    for (qsizetype i = 1; i < games.size(); ++i) {
        const QString folder = games[i].path.left(games[i].path.lastIndexOf(u'/'));
        earlier[folder] << games[i];
        if (i >= latestKept && games[i].isSlight && !hasFixedRules(games[i].record.setup))
            slight.insert(folder, games[i].path);
    }
    for (const QString &folder : slight.uniqueKeys()) {
        const ScoreTable now = tableIn(folder, Progress::unwatched());
        const ScoreTable before = rankGames({}, earlier.value(folder));
        for (const QString &path : slight.values(folder)) {
            if (now.rankOf(path) == 0 && before.rankOf(path) == 0 && !hasProblem(path))
                QFile::remove(path);
        }
    }
}

QList<StoredGame> GameFolder::unfinished()
{
    QStringList folders{unfinishedFolder()};
    for (const QString &note : QDir(carriedOnFolder()).entryList(QDir::Files))
        folders << finishedFolder(note.section(u'@', 0, 0));
    folders.removeDuplicates();
    QList<StoredGame> games = latestIn(folders);
    games.removeIf([inTables = finishedFolder()](const StoredGame &game) {
        return game.record.outcome.isOver() && game.path.startsWith(inTables);
    });
    return games;
}

QList<StoredGame> GameFolder::finished()
{
    return latestIn(finishedFolders());
}

QList<StoredGame> GameFolder::history()
{
    return latestIn(finishedFolders() << unfinishedFolder());
}

QString GameFolder::copyOf(const Record &record)
{
    for (const StoredGame &game : unfinished()) {
        if (game.record.outcome != record.outcome || game.record.setup.seed != record.setup.seed)
            continue;
        if (const std::optional<Record> stored = tryLoading(game.path);
            stored && stored->setup == record.setup && stored->log.bytes() == record.log.bytes())
            return game.path;
    }
    return {};
}

ScoreTable GameFolder::table(const Setup &setup, Progress &progress)
{
    return tableIn(finishedFolder(tableKey(setup)), progress);
}

QList<ScoreTable> GameFolder::tables(Progress &progress)
{
    QStringList folders = finishedFolders();
    folders.removeOne(finishedFolder(unrankedKey));
    const auto all = readEach(folders, [&](GameFolder &reader, const QString &folder) {
        return reader.tableIn(folder, progress);
    });
    QList<ScoreTable> tables(all.begin(), all.end());
    tables.removeIf([](const ScoreTable &table) { return table.scores.isEmpty(); });
    const auto order = [](const ScoreTable &table) {
        return std::tuple(table.rules().game, table.rules().rows * table.rules().columns,
                          table.key);
    };
    std::sort(tables.begin(), tables.end(), [&](const ScoreTable &one, const ScoreTable &other) {
        return order(one) < order(other);
    });
    return tables;
}

QString GameFolder::bestRun(const Setup &setup)
{
    // A short maze's runs from 0.1.0 are in the table of its rules.
    QStringList folders{finishedFolder(tableKey(setup)), finishedFolder(rulesKey(setup))};
    folders.removeDuplicates();
    QList<StoredGame> games = latestIn(folders);
    games.removeIf([&](const StoredGame &game) { return game.record.setup.seed != setup.seed; });
    return rankGames({}, games).scores.value(0).path;
}

DailyProgress GameFolder::dailyProgress(Game game, Progress &progress)
{
    const QDate anyDay = QDate::currentDate();
    QList<StoredGame> games;
    if (game == Game::Maze)
        games = wonWith(dailyMaze(anyDay), progress);
    for (int weekday = 0; weekday < 7; ++weekday)
        games += wonWith(calendarGame(game, anyDay.addDays(weekday)), progress);
    return DailyProgress(games);
}

AdventureProgress GameFolder::adventureProgress(Progress &progress)
{
    AdventureProgress won;
    for (const Level &level : Level::all()) {
        int &stars = won.stars[level.number - 1];
        for (const StoredGame &game : wonWith(level.setup, progress))
            stars = qMax(stars, starsFor(game.record.outcome.moves, level.par));
    }
    return won;
}

void GameFolder::noteHelp(quint64 fingerprint) const
{
    const QString path = helpPath(fingerprint);
    makeFolderFor(path);
    writeFile(path, {});
}

bool GameFolder::hasHadHelp(quint64 fingerprint) const
{
    return QFile::exists(helpPath(fingerprint));
}

QStringList GameFolder::finishedFolders() const
{
    QStringList folders = QDir(finishedFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (QString &folder : folders)
        folder = finishedFolder(folder);
    return folders;
}

QString GameFolder::helpPath(quint64 fingerprint) const
{
    return m_root + "/helped/" + QString::number(fingerprint, 16);
}

bool GameFolder::hasProblem(const QString &path) const
{
    return !m_problems.filter(path).isEmpty();
}

QList<StoredGame> GameFolder::latestIn(const QStringList &folders)
{
    auto shelves = readEach(folders, [](GameFolder &reader, const QString &folder) {
        return Shelf(folder, reader.m_problems).games();
    });

    // The games are large, and their dates slow to compare.
    std::vector<std::pair<qint64, StoredGame *>> order;
    for (QList<StoredGame> &shelf : shelves) {
        for (StoredGame &game : shelf)
            order.emplace_back(game.record.date.toMSecsSinceEpoch(), &game);
    }
    std::ranges::stable_sort(order, std::greater(), [](const auto &entry) { return entry.first; });
    QList<StoredGame> sorted;
    sorted.reserve(qsizetype(order.size()));
    for (const auto &[date, game] : order)
        sorted << std::move(*game);
    return sorted;
}

QList<StoredGame> GameFolder::wonWith(const Setup &setup, Progress &progress)
{
    const QString key = tableKey(setup);
    Shelf shelf(finishedFolder(key), m_problems);
    shelf.prove(shelf.games(), progress);
    QList<StoredGame> games = shelf.games();
    games.removeIf([&](const StoredGame &game) {
        const Setup &played = game.record.setup;
        return !game.record.outcome.hasWon() || !hasFixedRules(played) || tableKey(played) != key;
    });
    return games;
}

// Only the games that would have a place are played through.
ScoreTable GameFolder::tableIn(const QString &folder, Progress &progress)
{
    Shelf shelf(folder, m_problems);
    ScoreTable table;
    do
        table = rankGames(QFileInfo(folder).fileName(), shelf.games());
    while (shelf.prove(table.scores, progress));
    return table;
}
