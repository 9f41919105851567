#include "core/store/gamefolder.h"

#include "core/play/gamecode.h"
#include "core/play/options.h"
#include "core/play/presets.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSet>
#include <QStandardPaths>

namespace {

constexpr auto unrankedKey = "unranked";

QString dailyKey()
{
    return rulesKey(dailyMaze(QDate::currentDate()));
}

QString gamePrefix(Game game)
{
    return findOption("game")->choices.at(int(game)) + u'-';
}

QStringList latestFirst(const QStringList &folders, const QString &prefix = {})
{
    std::vector<std::pair<qint64, QString>> files;
    for (const QString &folder : folders) {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({prefix + "*.meander"}, QDir::Files, QDir::NoSort)) {
            const QDateTime changed = file.lastModified();
            files.emplace_back(changed.toMSecsSinceEpoch(), file.filePath());
        }
    }
    std::sort(files.begin(), files.end(), std::greater());
    QStringList paths;
    for (const auto &file : files)
        paths << file.second;
    return paths;
}

void makeFolderFor(const QString &path)
{
    // If this fails, so does the write that follows, and that says why.
    QDir().mkpath(QFileInfo(path).path());
}

} // namespace

GameFolder::GameFolder(QString root)
    : m_root(std::move(root))
{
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
    return m_root + "/unfinished/" + gamePrefix(game) + time + u'-' + unique + ".meander";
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
    makeFolderFor(path);
    record.save(path);
    if (!record.outcome.isOver())
        return path;

    // Written in place and then renamed, so that at every moment there is exactly one copy.
    const QString key =
        isScore(record) || record.setup.daily ? rulesKey(record.setup) : unrankedKey;
    QString home = finishedFolder(key) + u'/' + QFileInfo(path).fileName();
    makeFolderFor(home);
    if (QFile file(path); home != path && !file.rename(home))
        throw Refusal(Refusal::tr("Cannot write %1: %2").arg(home, file.errorString()));
    return home;
}

void GameFolder::prune()
{
    // An unreadable file takes none of the ten places.
    const auto pastLatest = [this](const QStringList &paths) {
        return paths.size() > latestKept ? read(paths).mid(latestKept) : QList<StoredGame>();
    };
    for (const StoredGame &game : pastLatest(unfinishedPaths())) {
        if (const auto held = lock(game.path); held && !game.record.outcome.isOver())
            QFile::remove(game.path);
    }

    const QStringList recent = finishedPaths().mid(0, latestKept);
    for (const QString &key : finishedKeys()) {
        const QStringList paths = latestFirst({finishedFolder(key)});
        if (key == dailyKey() || (key != unrankedKey && paths.size() <= ScoreTable::places))
            continue;
        const QList<StoredGame> games = read(paths);
        const ScoreTable table = rankGames(key, games);
        for (const StoredGame &game : games) {
            if (table.rankOf(game.path) == 0 && !recent.contains(game.path))
                QFile::remove(game.path);
        }
    }
}

QStringList GameFolder::unfinishedPaths(std::optional<Game> game) const
{
    return latestFirst({m_root + "/unfinished"}, game ? gamePrefix(*game) : QString());
}

QStringList GameFolder::finishedPaths() const
{
    QStringList folders;
    for (const QString &key : finishedKeys())
        folders << finishedFolder(key);
    return latestFirst(folders);
}

QList<StoredGame> GameFolder::read(const QStringList &paths)
{
    QList<StoredGame> games;
    for (const QString &path : paths) {
        try {
            games.append({path, Record::loadSummary(path)});
        } catch (const Refusal &refusal) {
            // Another window may have moved or pruned it since it was listed.
            if (QFile::exists(path))
                m_problems << refusal.message();
        }
    }
    return games;
}

ScoreTable GameFolder::table(const Setup &setup)
{
    return tableFor(rulesKey(setup));
}

QString GameFolder::bestRun(const Setup &setup)
{
    QList<StoredGame> games = read(latestFirst({finishedFolder(rulesKey(setup))}));
    games.removeIf([&](const StoredGame &game) { return game.record.setup != setup; });
    const ScoreTable table = rankGames({}, games);
    return table.scores.isEmpty() ? QString() : table.scores.first().path;
}

QList<ScoreTable> GameFolder::tables()
{
    QList<ScoreTable> tables;
    for (const QString &key : finishedKeys()) {
        if (key != unrankedKey)
            tables << tableFor(key);
    }
    tables.removeIf([](const ScoreTable &table) { return table.scores.isEmpty(); });
    const auto order = [](const ScoreTable &table) {
        const Setup &setup = table.scores.first().record.setup;
        return std::tuple(setup.game, setup.rows * setup.columns, table.key);
    };
    std::sort(tables.begin(), tables.end(), [&](const ScoreTable &one, const ScoreTable &other) {
        return order(one) < order(other);
    });
    return tables;
}

int GameFolder::dailyStreak(QDate today)
{
    QSet<QDate> solved;
    for (const StoredGame &game : read(latestFirst({finishedFolder(dailyKey())}))) {
        if (game.record.outcome.state == State::Won)
            solved << dateOfDaily(game.record.setup);
    }
    int streak = 0;
    for (QDate day = solved.contains(today) ? today : today.addDays(-1); solved.contains(day);
         day = day.addDays(-1))
        ++streak;
    return streak;
}

QString GameFolder::finishedFolder(const QString &key) const
{
    return m_root + "/finished/" + key;
}

QStringList GameFolder::finishedKeys() const
{
    return QDir(finishedFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

ScoreTable GameFolder::tableFor(const QString &key)
{
    return rankGames(key, read(latestFirst({finishedFolder(key)})));
}
