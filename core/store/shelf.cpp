#include "core/store/shelf.h"

#include "core/board/fingerprint.h"
#include "core/setup/options.h"

#include <QDataStream>
#include <QFile>

#include <filesystem>

namespace {

constexpr auto cacheName = "summaries.cache";
constexpr int cacheLayout = 2; ///< Goes up whenever writeSummary() changes.
constexpr qint64 slightMs = 20'000;
constexpr int slightInputs = 50;

/// The autopilot's turns look like the player's, which errs towards keeping a game.
int peoplesInputs(const Record &record)
{
    int count = 0;
    for (InputLog::Cursor cursor; cursor != record.log.end();) {
        const InputLog::Entry entry = record.log.read(cursor);
        count += int(entry.input.player < record.setup.people);
        cursor = entry.after;
    }
    return count;
}

Drawing labelOnly(Drawing::Kind kind, const QString &title)
{
    Drawing drawing;
    drawing.kind = kind;
    drawing.title = title;
    return drawing;
}

StoredGame summaryOf(const QString &path)
{
    StoredGame game{path, Record::loadSummary(path)};
    if (std::optional<Drawing> &drawing = game.record.setup.drawing)
        drawing = labelOnly(drawing->kind, drawing->title);
    else if (game.record.outcome.time < slightMs)
        game.isSlight = peoplesInputs(Record::load(path)) < slightInputs;
    return game;
}

/// Tells a torn cache, and one that a release with other options wrote.
quint64 checksumOf(QByteArrayView entries)
{
    // Not qHash(), which differs from one run to the next.
    QByteArray tail = entries.last(qMin<qsizetype>(entries.size(), sizeof(quint64))).toByteArray();
    for (const Option &option : Option::all())
        tail += (option.key + option.choiceKeys().join(u' ')).toLatin1();
    quint64 hash = cacheLayout;
    for (const QByteArrayView bytes : {entries, QByteArrayView(tail)})
        hash = fingerprintOf({reinterpret_cast<const quint8 *>(bytes.data()), size_t(bytes.size())},
                             hash);
    return hash;
}

void writeSummary(QDataStream &out, const StoredGame &game)
{
    const Record &record = game.record;
    const Setup &setup = record.setup;
    const Outcome &outcome = record.outcome;
    for (const Option &option : Option::all()) {
        const auto value = qint16(option.get(setup));
        out.writeRawData(reinterpret_cast<const char *>(&value), sizeof(value));
    }
    out << setup.seed.number() << setup.seed.word() << setup.drawing.has_value();
    if (setup.drawing)
        out << setup.drawing->kind << setup.drawing->title;
    out << outcome.state << outcome.score << outcome.moves << outcome.time << outcome.ranked
        << record.name << record.date << record.run << record.abandoned << game.isSlight
        << game.isProven << outcome.scoredAt << record.wonOn;
}

void readSummary(QDataStream &in, StoredGame &game)
{
    Record &record = game.record;
    Setup &setup = record.setup;
    Outcome &outcome = record.outcome;
    QVarLengthArray<qint16, 64> values(Option::all().size());
    in.readRawData(reinterpret_cast<char *>(values.data()), int(values.size() * sizeof(qint16)));
    for (qsizetype i = 0; i < values.size(); ++i)
        Option::all()[i].set(setup, values[i]);
    quint64 seed = 0;
    QString text;
    bool isDrawn = false;
    in >> seed >> text >> isDrawn;
    setup.seed = text.isEmpty() ? Seed(seed) : Seed::fromText(text);
    if (isDrawn) {
        Drawing::Kind kind{};
        in >> kind >> text;
        setup.drawing = labelOnly(kind, text);
    }
    in >> outcome.state >> outcome.score >> outcome.moves >> outcome.time >> outcome.ranked
        >> record.name >> record.date >> record.run >> record.abandoned >> game.isSlight
        >> game.isProven >> outcome.scoredAt >> record.wonOn;
}

} // namespace

Shelf::Shelf(const QString &folder, QStringList &problems)
    : m_prefix(folder + u'/')
    , m_problems(problems)
{
    QHash<QString, Cached> cache = readCache();
    m_games.reserve(cache.size());
    // QDir would turn each file's time into local time, which takes longer than all the rest.
    std::error_code error;
    // Some disks count in whole seconds, so a file written about then may have changed unseen.
    const auto cachedAt =
        std::filesystem::last_write_time(QFile(m_prefix + cacheName).filesystemFileName(), error);
    for (std::filesystem::directory_iterator files(QFile(folder).filesystemFileName(), error), end;
         files != end; files.increment(error)) {
        const QString path = m_prefix + QFile(files->path().filename()).fileName();
        if (!path.endsWith(u".meander"))
            continue;
        const auto writtenAt = files->last_write_time(error);
        const Stamp stamp(writtenAt.time_since_epoch().count(), files->file_size(error));
        try {
            const auto cached = cache.find(path);
            const bool looksKnown = cached != cache.end() && cached->stamp == stamp;
            const bool isKnown = looksKnown && writtenAt + std::chrono::seconds(2) <= cachedAt;
            m_games << (isKnown ? std::move(cached->game) : summaryOf(path));
            if (looksKnown && !isKnown
                && m_games.last().record.outcome == cached->game.record.outcome)
                m_games.last().isProven = cached->game.isProven;
            m_stamps << stamp;
            m_changed |= !isKnown;
        } catch (const Refusal &refusal) {
            noteProblem(path, refusal);
        }
    }
    m_changed |= m_games.size() != cache.size();
}

Shelf::~Shelf()
{
    if (m_changed)
        writeCache();
}

bool Shelf::prove(const QList<StoredGame> &games, Progress &progress)
{
    QStringList paths;
    for (const StoredGame &game : games) {
        if (!game.isProven)
            paths << game.path;
    }
    for (const QString &path : std::as_const(paths)) {
        const qsizetype index = indexOf(path);
        try {
            m_games[index].record.outcome = loadMatch(path, progress).outcome();
            vouchFor(path);
        } catch (const Refusal &refusal) {
            noteProblem(path, refusal);
            m_games.removeAt(index);
            m_stamps.removeAt(index);
        }
    }
    return !paths.isEmpty();
}

void Shelf::vouchFor(const QString &path)
{
    if (const qsizetype index = indexOf(path); index < m_games.size())
        m_changed = m_games[index].isProven = true;
}

QHash<QString, Shelf::Cached> Shelf::readCache() const
{
    QFile file(m_prefix + cacheName);
    quint64 checksum = 0;
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QDataStream(&file) >> checksum;
    const QByteArray entries = file.readAll();
    if (checksum != checksumOf(entries))
        return {};

    QHash<QString, Cached> cache;
    for (QDataStream in(entries); !in.atEnd();) {
        QString name;
        Cached entry;
        in >> name >> entry.stamp;
        readSummary(in, entry.game);
        name = entry.game.path = m_prefix + name;
        cache.emplace(name, std::move(entry));
    }
    return cache;
}

void Shelf::writeCache() const
{
    QByteArray entries;
    QDataStream out(&entries, QIODevice::WriteOnly);
    for (qsizetype i = 0; i < m_games.size(); ++i) {
        out << m_games[i].path.mid(m_prefix.size()) << m_stamps[i];
        writeSummary(out, m_games[i]);
    }
    // Not QSaveFile, which waits for the disk.
    if (QFile file(m_prefix + cacheName); file.open(QIODevice::WriteOnly)) {
        QDataStream(&file) << checksumOf(entries);
        file.write(entries);
    }
}

qsizetype Shelf::indexOf(const QString &path) const
{
    return std::find_if(m_games.begin(), m_games.end(),
                        [&](const StoredGame &game) { return game.path == path; })
           - m_games.begin();
}

void Shelf::noteProblem(const QString &path, const Refusal &refusal)
{
    // Another window may have moved or deleted it since it was listed.
    if (QFile::exists(path) && !m_problems.contains(refusal.message()))
        m_problems << refusal.message();
}
