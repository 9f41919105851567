#pragma once

#include "ui/commands.h"
#include "ui/session/launcher.h"

/// High scores, and watching or racing a game that has been played.
class Replays : public QObject
{
    Q_OBJECT

public:
    Replays(QWidget &window, const Commands &commands, const Session &session, Keeper &keeper,
            Launcher &launcher, const Preferences &preferences);

private:
    void showScores();
    void watch(QWidget &parent, const std::function<Match(Progress &)> &played);

    QWidget &m_window;
    const Session &m_session;
    Keeper &m_keeper;
    Launcher &m_launcher;
    const Preferences &m_preferences;
};
