#include "ui/session/keeper.h"

#include "ui/support/memory.h"

Keeper::Keeper(Session &session, const Clock &clock)
    : m_session(session)
    , m_clock(clock)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
    connect(&clock, &Clock::ticked, this, &Keeper::storeIfDue);
    connect(&session, &Session::phaseChanged, this, [this] {
        if (m_session.phase() == Session::Phase::Over)
            m_finishedAt = QDateTime::currentDateTimeUtc();
        if (!m_session.isTicking())
            store();
    });
}

Keeper::~Keeper()
{
    flush();
}

void Keeper::begin(Match match, std::optional<Match> ghost)
{
    adopt(match, {}, nullptr);
    m_session.begin(std::move(match), std::move(ghost));
}

void Keeper::resume(Match match, const QString &path, std::unique_ptr<QLockFile> lock)
{
    adopt(match, path, std::move(lock));
    m_session.begin(std::move(match));
}

void Keeper::adopt(const Match &match, const QString &path, std::unique_ptr<QLockFile> lock)
{
    finishStoring();
    m_path = path;
    m_lock = std::move(lock);
    m_hasFile = !path.isEmpty();
    m_name = Memory::playerName();
    m_storedAt = 0;
    m_finishedAt = {};
    m_ours = !match.outcome().isOver(); // A finished game from elsewhere never ranks.
}

void Keeper::store()
{
    if (!m_ours)
        return;
    const bool isNew = !std::exchange(m_hasFile, true);
    if (isNew) {
        flush();
        m_path = m_folder.newPath(m_session.game());
        m_lock = GameFolder::lock(m_path);
    }
    Record record = Record::of(m_session.match(), m_name);
    std::shared_ptr<QLockFile> lastUse; // A finished game needs its lock only until it is written.
    if (record.outcome.isOver()) {
        record.date = m_finishedAt;
        lastUse = std::move(m_lock);
    }
    m_storedAt = m_clock.now();

    m_writer.start([this, isNew, record, lastUse, folder = m_folder]() mutable {
        try {
            const QString before = std::exchange(m_path, folder.store(m_path, record));
            m_failing = false;
            if (isNew || m_path != before)
                folder.prune();
        } catch (const Refusal &refusal) {
            if (!std::exchange(m_failing, true))
                emit failed(refusal.message());
        }
    });
}

void Keeper::finishStoring()
{
    emit aboutToLeave();
    m_session.pause();
    flush();
    // Storing a game that was only looked at makes it the latest, which launch returns to.
    if (m_hasFile && (m_failing || m_storedAt == 0)) {
        store();
        flush();
    }
}

void Keeper::flush()
{
    m_writer.waitForDone();
}

void Keeper::sign(const QString &name)
{
    if (name == m_name)
        return;
    Memory::setPlayerName(m_name = name);
    store();
}

QString Keeper::path()
{
    flush();
    return m_path;
}

GameFolder &Keeper::folder()
{
    flush();
    return m_folder;
}

void Keeper::storeIfDue()
{
    constexpr int intervalMs = 1200;
    const bool due = m_storedAt == 0 || m_clock.now() - m_storedAt >= intervalMs;
    if (due && m_session.phase() == Session::Phase::Running && m_writer.activeThreadCount() == 0)
        store();
}
