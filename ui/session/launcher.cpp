#include "ui/session/launcher.h"

#include "core/files.h"
#include "core/setup/gamecode.h"
#include "core/setup/presets.h"
#include "ui/support/job.h"
#include "ui/support/memory.h"
#include "ui/support/messages.h"

#include <QFileInfo>
#include <QImage>
#include <QMimeData>
#include <QScopeGuard>
#include <QUrl>

Launcher::Launcher(QWidget &window, Session &session, Keeper &keeper,
                   const Preferences &preferences)
    : m_window(window)
    , m_session(session)
    , m_keeper(keeper)
    , m_preferences(preferences)
{
    connect(&session, &Session::begun, this, [this] {
        m_hasGame = true;
        if (m_setAside && m_setAside->setup().game == m_session.game())
            m_setAside.reset();
    });
}

template<typename Build, typename Done>
void Launcher::build(Build work, Done done)
{
    m_session.pause();
    const auto withScores = [work, folder = m_keeper.folder()](Progress &progress) {
        auto arrival = work(progress);
        // Its card shows at once, and scores that are yet to be proven would hold up the window.
        if (arrival.match.outcome().isOver())
            GameFolder(folder).table(arrival.match.setup(), progress);
        return arrival;
    };
    Job::start(m_window, tr("Building the board…"), withScores, done);
}

void Launcher::begin(const Work &work, const Then &begun)
{
    build(work, [=, this](QFuture<Keeper::Arrival> built) {
        if (!attempt(&m_window, [&] { m_keeper.begin(built.takeResult()); }))
            emit failed();
        else if (begun)
            begun();
    });
}

void Launcher::waitForFirstGame()
{
    Job::waitForAll();
    if (!m_hasGame)
        resumeOrStart();
    Job::waitForAll();
    if (!m_hasGame) // The player has cancelled building a huge one.
        startNew(Setup());
    Job::waitForAll();
    // Queued, so that the window is there first.
    if (const std::optional<Import> opened = std::exchange(m_pictureAtLaunch, {}))
        QMetaObject::invokeMethod(
            this, [=, this] { emit pictureOpened(opened->picture, opened->title); },
            Qt::QueuedConnection);
}

void Launcher::resumeOrStart(std::optional<Game> game)
{
    resumeLatest(
        [&](const Record &record) { return !game || record.setup.game == game; },
        [=, this] { startNew(m_preferences.rulesFor(game.value_or(Memory::lastGame()))); });
}

void Launcher::switchTo(Game game)
{
    if (game == m_session.game())
        return;
    const bool resumable =
        m_session.takesInput()
        && (m_session.phase() != Session::Phase::Ready || !m_keeper.path().isEmpty());
    const std::optional<Match> waiting =
        std::exchange(m_setAside, resumable ? std::nullopt : std::optional(m_session.match()));
    if (!waiting || waiting->setup().game != game)
        resumeOrStart(game);
    else if (waiting->outcome().isOver())
        startNew(m_preferences.rulesFor(game));
    else
        m_keeper.begin({*waiting});
}

void Launcher::resume(const QString &path)
{
    if (path == m_keeper.path())
        return emit alreadyOpen();
    begin(takingUp(path));
}

void Launcher::resumeLatest(const std::function<bool(const Record &)> &isWanted,
                            const Then &otherwise)
{
    m_session.pause();
    QStringList paths;
    for (const StoredGame &game : m_keeper.folder().unfinished()) {
        if (!game.record.abandoned && isWanted(game.record))
            paths << game.path;
    }
    resumeFirstOf(paths, otherwise);
}

void Launcher::resumeFirstOf(const QStringList &paths, const Then &otherwise, const Then &begun)
{
    if (paths.isEmpty())
        return otherwise();
    build(takingUp(paths.first()), [=, this](QFuture<Keeper::Arrival> built) {
        try {
            if (Keeper::Arrival arrival = built.takeResult(); !arrival.match.outcome().isOver()) {
                m_keeper.begin(std::move(arrival));
                return begun ? begun() : void();
            }
        } catch (const OpenElsewhere &) {
        } catch (const Refusal &refusal) {
            reportDamagedGames(&m_window, {refusal.message()});
        } catch (const Cancelled &) {
        }
        resumeFirstOf(paths.mid(1), otherwise, begun);
    });
}

Launcher::Work Launcher::takingUp(const QString &path) const
{
    return [path, folder = m_keeper.folder()](Progress &progress) -> Keeper::Arrival {
        std::shared_ptr<QLockFile> lock = GameFolder::lock(path);
        if (!lock)
            throw OpenElsewhere();
        const Record record = Record::load(path);
        Match match = aboutFile(path, [&] { return record.toMatch(progress); });
        // The program may have been stopped between writing a game and moving it to its table.
        if (match.outcome().isOver())
            return {.match = std::move(match), .path = folder.store(path, record)};
        if (match.ball() && record.run == 0 && !match.outcome().ranked) // Helped in 0.1.0
            folder.noteHelp(match.ball()->board().fingerprint());
        return {.match = std::move(match),
                .run = record.runToContinue(),
                .path = path,
                .lock = lock,
                .wonOn = record.wonOn};
    };
}

void Launcher::startNew(const Setup &rules, const Then &begun)
{
    const auto work = [rules](Progress &progress) {
        return Keeper::Arrival{
            Match(withFairSeed(withLatestRules(rules), Seed::fresh(), progress), progress)};
    };
    begin(work, begun);
}

Setup Launcher::nextRules() const
{
    const Setup &present = m_session.match().setup();
    return hasFixedRules(present) || !present.isSeeded() ? m_preferences.rulesFor(present.game)
                                                         : present;
}

void Launcher::carryOn(const Setup &setup)
{
    if (m_session.match().setup() == setup && m_session.takesInput())
        return emit alreadyOpen();
    resumeLatest([&](const Record &record) { return record.setup == setup; },
                 [=, this] { start(setup); });
}

void Launcher::start(const Setup &setup)
{
    begin([setup](Progress &progress) { return Keeper::Arrival{Match(setup, progress)}; });
}

void Launcher::startDrawn(const Maze &maze, const QString &title)
{
    begin([maze, title](Progress &progress) {
        return Keeper::Arrival{Match(Setup::of(Drawing::of(maze, title)), progress)};
    });
}

void Launcher::restart()
{
    const Setup setup = m_session.match().setup();
    const bool racing = m_session.ghost() && m_challenge && m_challenge->setup == setup;
    const QString best = m_keeper.folder().bestRun(setup);
    const auto beginAgain = [this](Keeper::Arrival arrival) {
        arrival.isRestart = true;
        m_keeper.begin(std::move(arrival));
    };
    // Trouble with the ghost costs only the ghost.
    const auto raced = [=, this](QFuture<Keeper::Arrival> built) {
        if (!attempt(&m_window, [&] { beginAgain(built.takeResult()); }))
            beginAgain({m_session.match().restarted()});
    };
    const auto startRace = [&] {
        build(against(racing ? *m_challenge : Record::load(best)), raced);
    };
    if ((!racing && best.isEmpty()) || !attempt(&m_window, startRace))
        beginAgain({m_session.match().restarted()});
}

void Launcher::race(const Record &record)
{
    begin(against(record), [this, record] { m_challenge = record; });
}

Launcher::Work Launcher::against(const Record &ghost) const
{
    return [ghost, present = m_session.match()](Progress &progress) {
        const bool sameBoard = present.setup() == ghost.setup;
        Match match = (sameBoard ? present : Match(ghost.setup, progress)).restarted(ghost.log);
        // A damaged log fails here, not in the middle of a race.
        match.advanceTo(ghost.outcome.time);
        return Keeper::Arrival{.match = match.restarted(),
                               .ghost = GhostRun{match.restarted(ghost.log), match.outcome()}};
    };
}

void Launcher::open(const std::function<Import()> &read, const QString &path)
{
    m_session.pause();
    Job::start(
        m_window, tr("Opening…"), [read](Progress &) { return read(); },
        [=, this](QFuture<Import> result) {
            auto unopened = qScopeGuard([this] { emit failed(); });
            const Import imported = result.takeResult();
            unopened.dismiss();
            if (imported.picture.isNull())
                return openGame(imported, path);
            if (!path.isEmpty())
                Memory::addRecentFile(QFileInfo(path).absoluteFilePath());
            if (m_hasGame)
                emit pictureOpened(imported.picture, imported.title);
            else
                m_pictureAtLaunch = imported;
        });
}

void Launcher::openGame(const Import &imported, const QString &path)
{
    struct Opened : Keeper::Arrival
    {
        QString copy; ///< The stored game that stands just as this does, if any.
    };
    const auto work = [=, folder = m_keeper.folder()](Progress &progress) {
        const Record &record = imported.record;
        const auto play = [&] { return record.toMatch(progress); };
        return Opened{{path.isEmpty() ? play() : aboutFile(path, play), record.runToContinue()},
                      GameFolder(folder).copyOf(record)};
    };
    build(work, [=, this](QFuture<Opened> built) {
        const Opened opened = built.takeResult();
        const auto announce = [this, path, note = imported.note] {
            emit notice(note);
            if (!path.isEmpty())
                Memory::addRecentFile(QFileInfo(path).absoluteFilePath());
        };
        const auto beginAnew = [=, this] {
            m_keeper.begin(opened);
            if (!path.isEmpty() || m_session.phase() == Session::Phase::Paused)
                m_keeper.store();
            announce();
        };
        // Opening a file again adds nothing to the history.
        if (opened.copy.isEmpty())
            beginAnew();
        else if (opened.copy == m_keeper.path())
            announce();
        else
            resumeFirstOf({opened.copy}, beginAnew, announce);
    });
}

void Launcher::openFile(const QString &path)
{
    open([path] { return importFile(path); }, path);
}

void Launcher::openData(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        return openFile(url.toLocalFile());
    // Taken now, as a clipboard or a drag may be gone once events have been handled.
    const QString text = data.text();
    const auto picture = data.imageData().value<QImage>();
    open([text, picture]() -> Import {
        if (const QString code = findGameCode(text); !code.isEmpty())
            return {Record::unplayed(setupFromCode(code))};
        if (!picture.isNull())
            return {.picture = picture, .title = tr("Pasted")};
        if (!text.trimmed().contains(u'\n') && !text.contains(u'{'))
            throw Refusal(
                tr("There is no game code or maze there. A code looks like maze-15x22-48213."));
        return importBytes(text.toUtf8(), tr("Pasted"));
    });
}
