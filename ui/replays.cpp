#include "ui/replays.h"

#include "ui/dialogs/replaydialog.h"
#include "ui/dialogs/scoresdialog.h"
#include "ui/support/job.h"
#include "ui/support/messages.h"

Replays::Replays(QWidget &window, const Commands &commands, const Session &session, Keeper &keeper,
                 Launcher &launcher, const Preferences &preferences)
    : m_window(window)
    , m_session(session)
    , m_keeper(keeper)
    , m_launcher(launcher)
    , m_preferences(preferences)
{
    commands.on(Command::HighScores, this, &Replays::showScores);
    commands.on(Command::Watch, this, [this] {
        watch(m_window, [match = m_session.match()](Progress &) { return match; });
    });
    commands.on(Command::Race, this, [this] { m_launcher.race(Record::of(m_session.match())); });
}

void Replays::showScores()
{
    ScoresDialog dialog(m_keeper.folder(), m_session.match().setup(), m_keeper.path(), &m_window);
    connect(&dialog, &ScoresDialog::watchRequested, this, [&](const QString &path) {
        watch(dialog, [&path](Progress &progress) { return loadMatch(path, progress); });
    });
    if (dialog.exec() == QDialog::Accepted)
        attempt(&m_window, [&] { m_launcher.race(Record::load(dialog.selectedPath())); });
}

void Replays::watch(QWidget &parent, const std::function<Match(Progress &)> &played)
{
    attempt(&parent, [&] {
        Replay replay = runJob(&parent, tr("Preparing the replay…"), [&](Progress &progress) {
            return Replay(played(progress), progress);
        });
        SystemClock clock;
        ReplayDialog dialog(std::move(replay), m_preferences.currentLook(), clock, &parent);
        dialog.resize(m_window.size() * 0.94);
        dialog.exec();
    });
}
