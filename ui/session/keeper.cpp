#include "ui/session/keeper.h"

#include "ui/support/memory.h"

Keeper::Keeper(Session &session, const Clock &clock)
    : m_session(session)
    , m_clock(clock)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
    connect(&clock, &Clock::ticked, this, &Keeper::storeIfDue);
    connect(&session, &Session::mazeSpoilt, this, &Keeper::rememberHelp);
    connect(&session, &Session::helpChanged, this, [this] {
        if (m_hasFile && !m_session.isTicking())
            store();
    });
    connect(&session, &Session::phaseChanged, this, [this] {
        if (m_session.phase() == Session::Phase::Over)
            m_finishedAt = Record::now();
        else if (m_session.isTicking() && needsVeil(m_session.match()) && hasHadHelp())
            m_session.noteSight(Sight::Way); // In another window.
        if (!m_session.isTicking())
            store();
    });
}

Keeper::~Keeper()
{
    flush();
}

void Keeper::begin(Arrival arrival)
{
    const bool abandons = arrival.isRestart && m_hasFile && m_session.takesInput();
    m_abandoned = abandons;
    finishStoring();

    Match &match = arrival.match;
    const std::optional<Drawing> &drawing = match.setup().drawing;
    // Drawings are kept for good, so another maze in the same shape takes an unplayed one's file.
    const Match &left = m_session.match();
    const bool takesOver = drawing && arrival.path.isEmpty() && !match.outcome().isOver()
                           && left.log().bytes().isEmpty() && left.setup().drawing == drawing;
    if (!takesOver) {
        m_path = arrival.path;
        m_lock = std::move(arrival.lock);
    }
    m_hasFile = !m_path.isEmpty();
    m_isDeleted = false;
    m_name = Memory::playerName();
    m_run = arrival.run;
    m_abandoned = false;
    m_storedAt = 0;
    m_finishedAt = {};
    m_wonOn = arrival.wonOn;
    // A game that was decided elsewhere never ranks.
    m_ours = !match.outcome().isOver() && (m_hasFile || !match.outcome().isCarriedOn());

    m_maze = match.ball() ? std::optional(match.ball()->board().fingerprint()) : std::nullopt;
    if (hasHadHelp())
        match.play({Action::TakeHelp});
    // Launch should find it even if no move is made.
    const bool needsFile = arrival.path.isEmpty() && (drawing || abandons);
    m_session.begin(std::move(match), std::move(arrival.ghost));
    if (needsFile)
        store();
}

void Keeper::keepGoing()
{
    Match match = m_session.match();
    if (!match.play({Action::KeepGoing}))
        return;
    emit aboutToLeave();
    m_wonOn = std::exchange(m_finishedAt, {});
    m_session.begin(std::move(match));
    store();
    m_session.resume();
}

void Keeper::store()
{
    if (!m_ours)
        return;
    m_storedAt = m_clock.now();
    write([this, isNew = !std::exchange(m_hasFile, true), record = record()](GameFolder &folder) {
        if (isNew) {
            m_path = folder.newPath(record.setup.game);
            m_lock = GameFolder::lock(m_path);
        }
        const QString before = std::exchange(m_path, folder.store(m_path, record));
        if (record.outcome.isOver()) {
            m_lock.reset();
            folder.vouchFor(m_path);
        } else if (record.outcome.isCarriedOn() && (!m_lock || m_path != before)) {
            m_lock = GameFolder::lock(m_path);
        }
        if (isNew || m_path != before)
            folder.prune();
    });
}

void Keeper::finishStoring()
{
    emit aboutToLeave();
    m_session.pause();
    flush();
    // Storing a game that was only looked at makes it the latest, which launch returns to.
    if (m_hasFile && (m_failing || m_abandoned || m_storedAt == 0)) {
        store();
        flush();
    }
}

void Keeper::sign(const QString &name)
{
    if (name == m_name)
        return;
    Memory::setPlayerName(m_name = name);
    store();
    emit scoresChanged();
}

void Keeper::signStored(const QString &path, const QString &name)
{
    if (path == this->path())
        return sign(name);
    GameFolder::sign(path, name);
    emit scoresChanged();
}

void Keeper::removeStored(const QString &path)
{
    if (path == this->path()) {
        // It stays on screen, and gets a new file only if it is played on.
        m_lock.reset();
        m_path.clear();
        m_hasFile = false;
        m_ours = m_session.takesInput();
        m_isDeleted = true;
    }
    GameFolder::remove(path);
    emit scoresChanged();
}

Record Keeper::record() const
{
    Record record = Record::of(m_session.match(), m_name);
    record.run = m_run;
    record.abandoned = m_abandoned;
    record.wonOn = m_wonOn;
    if (m_finishedAt.isValid())
        record.date = m_finishedAt;
    return record;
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

bool Keeper::isFailing()
{
    flush();
    return m_failing;
}

void Keeper::storeIfDue()
{
    constexpr int intervalMs = 1200;
    const bool due = m_storedAt == 0 || m_clock.now() - m_storedAt >= intervalMs;
    if (due && m_session.phase() == Session::Phase::Running && m_writer.activeThreadCount() == 0)
        store();
}

bool Keeper::hasHadHelp() const
{
    return m_maze && m_folder.hasHadHelp(*m_maze);
}

void Keeper::rememberHelp()
{
    write([maze = *m_maze](GameFolder &folder) { folder.noteHelp(maze); });
}

void Keeper::write(const std::function<void(GameFolder &)> &work)
{
    m_writer.start([this, work, folder = m_folder]() mutable {
        try {
            work(folder);
            m_failing = false;
        } catch (const Refusal &refusal) {
            if (!std::exchange(m_failing, true))
                emit failed(refusal.message());
        }
    });
}

void Keeper::flush()
{
    m_writer.waitForDone();
}
