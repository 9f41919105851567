#include "ui/replays.h"

#include "ui/support/messages.h"
#include "ui/dialogs/replaydialog.h"
#include "ui/dialogs/scoresdialog.h"
#include "ui/support/job.h"

Replays::Replays(QWidget &window, const Commands &commands, const Session &session, Keeper &keeper,
                 Launcher &launcher, const Preferences &preferences)
    : m_window(window)
    , m_session(session)
    , m_keeper(keeper)
    , m_launcher(launcher)
    , m_preferences(preferences)
{
    connect(commands[Command::HighScores], &QAction::triggered, this, &Replays::showScores);
    connect(commands[Command::Watch], &QAction::triggered, this,
            [this] { watch(m_window, [match = m_session.match()](Progress &) { return match; }); });
    connect(commands[Command::Race], &QAction::triggered, this,
            [this] { m_launcher.race(Record::of(m_session.match())); });
}

void Replays::showScores()
{
    ScoresDialog dialog(m_keeper.folder(), m_session.match().setup(), m_keeper.path(), &m_window);
    connect(&dialog, &ScoresDialog::watchRequested, this, [&](const Record &record) {
        watch(dialog, [&record](Progress &progress) { return record.toMatch(progress); });
    });
    if (dialog.exec() == QDialog::Accepted)
        m_launcher.race(dialog.selected());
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
