#include "ui/session/launcher.h"

#include "core/play/gamecode.h"
#include "core/play/presets.h"
#include "core/store/files.h"
#include "ui/paper/importing.h"
#include "ui/support/job.h"
#include "ui/support/memory.h"
#include "ui/support/messages.h"

#include <QFileInfo>
#include <QImage>
#include <QMimeData>
#include <QUrl>

Launcher::Launcher(QWidget &window, Session &session, Keeper &keeper,
                   const Preferences &preferences)
    : m_window(window)
    , m_session(session)
    , m_keeper(keeper)
    , m_preferences(preferences)
{
}

template<typename Work>
Match Launcher::build(Work work)
{
    m_session.pause();
    return runJob(&m_window, tr("Building the board…"), std::move(work));
}

void Launcher::resumeOrStart(std::optional<Game> game)
{
    m_session.pause();
    for (const QString &path : m_keeper.folder().unfinishedPaths(game)) {
        if (resume(path))
            return;
    }
    // At launch there has to be a game, even if the player cancels building a huge one.
    if (!startNew(m_preferences.rulesFor(game.value_or(Memory::lastGame()))) && !game)
        startNew(Setup());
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
        m_keeper.begin(*waiting);
}

bool Launcher::resume(const QString &path)
{
    std::unique_ptr<QLockFile> lock = GameFolder::lock(path);
    if (!lock)
        return false;
    try {
        Match match = build([&](Progress &progress) { return loadMatch(path, progress); });
        if (match.outcome().isOver()) {
            // The last run ended between writing this game and moving it to its table.
            m_keeper.folder().store(path, Record::load(path));
            return false;
        }
        m_keeper.resume(std::move(match), path, std::move(lock));
        return true;
    } catch (const Refusal &refusal) {
        reportDamagedGames(&m_window, {refusal.message()});
    } catch (const Cancelled &) {
    }
    return false;
}

bool Launcher::startNew(const Setup &rules)
{
    return attempt(&m_window, [&] {
        m_keeper.begin(build([rules](Progress &progress) {
            return Match(withFairSeed(rules, Seed::fresh(), progress), progress);
        }));
    });
}

Setup Launcher::nextRules() const
{
    const Setup &present = m_session.match().setup();
    return present.daily || !present.isSeeded() ? m_preferences.rulesFor(present.game) : present;
}

void Launcher::startDaily()
{
    const Setup today = dailyMaze(QDate::currentDate());
    if (m_session.match().setup() == today && m_session.takesInput())
        return;
    m_session.pause();
    GameFolder &folder = m_keeper.folder();
    for (const StoredGame &game : folder.read(folder.unfinishedPaths(Game::Maze))) {
        if (game.record.setup == today && resume(game.path))
            return;
    }
    start(today);
}

bool Launcher::start(const Setup &setup)
{
    return attempt(&m_window, [&] {
        m_keeper.begin(build([setup](Progress &progress) { return Match(setup, progress); }));
    });
}

bool Launcher::startDrawn(const Maze &maze, const QString &title)
{
    return attempt(&m_window, [&] {
        m_keeper.begin(build([&](Progress &progress) {
            return Match(Setup::of(Drawing::of(maze, title)), progress);
        }));
    });
}

void Launcher::restart()
{
    const Setup setup = m_session.match().setup();
    const bool knowsTheWay = setup.game == Game::Maze && !m_session.match().outcome().ranked;
    const bool racing = m_session.ghost() && m_challenge && m_challenge->setup == setup;
    const QString best = m_keeper.folder().bestRun(setup);
    const auto startHaunted = [&] { startAgainst(racing ? *m_challenge : Record::load(best)); };
    if ((!racing && best.isEmpty()) || !attempt(&m_window, startHaunted))
        m_keeper.begin(m_session.match().restarted());
    if (knowsTheWay)
        m_session.play({Action::TakeHelp});
}

void Launcher::race(const Record &record)
{
    if (attempt(&m_window, [&] { startAgainst(record); }))
        m_challenge = record;
}

void Launcher::startAgainst(const Record &ghost)
{
    const bool sameBoard = m_session.match().setup() == ghost.setup;
    const auto prove = [&, present = m_session.match()](Progress &progress) {
        Match match = (sameBoard ? present : Match(ghost.setup, progress)).restarted(ghost.log);
        // A damaged log fails here, not in the middle of a race.
        match.advanceTo(ghost.outcome.time);
        return match;
    };
    const Match proven = build(prove);
    m_keeper.begin(proven.restarted(), proven.restarted(ghost.log));
}

bool Launcher::openFile(const QString &path)
{
    return attempt(&m_window, [&] {
        m_keeper.begin(build([&](Progress &progress) {
            const Record record = importFile(path);
            return aboutFile(path, [&] { return record.toMatch(progress); });
        }));
        m_keeper.store();
        Memory::addRecentFile(QFileInfo(path).absoluteFilePath());
    });
}

bool Launcher::openData(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        return openFile(url.toLocalFile());
    // Taken now, as a clipboard or a drag may be gone once events have been handled.
    const QString text = data.text();
    const auto picture = data.imageData().value<QImage>();
    const auto read = [&] {
        if (const QString code = findGameCode(text); !code.isEmpty())
            return Record::unplayed(setupFromCode(code));
        if (!picture.isNull())
            return importPicture(picture, tr("Pasted"));
        if (!text.trimmed().contains(u'\n') && !text.contains(u'{'))
            throw Refusal(
                tr("There is no game code or maze there. A code looks like maze-15x22-48213."));
        return importBytes(text.toUtf8(), tr("Pasted"));
    };
    return attempt(&m_window, [&] {
        m_keeper.begin(build([&](Progress &progress) { return read().toMatch(progress); }));
        if (m_session.match().setup().drawing || m_session.phase() == Session::Phase::Paused)
            m_keeper.store();
    });
}
