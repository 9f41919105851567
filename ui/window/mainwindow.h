#pragma once

#include "ui/settings/gamekinds.h"
#include "ui/sound/soundtrack.h"
#include "ui/window/dailies.h"
#include "ui/window/gamefiles.h"
#include "ui/window/mazeaids.h"
#include "ui/window/ownmazes.h"
#include "ui/window/padcontrol.h"
#include "ui/window/pages.h"
#include "ui/window/papercommands.h"
#include "ui/window/replays.h"
#include "ui/window/scoreboard.h"

#include <QMainWindow>

class StatusLine;

/// Puts the parts together. Each job is done by one of them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The window is empty until the launcher has been asked for a game.
    explicit MainWindow(Clock &clock);
    ~MainWindow() override;

    Launcher &launcher() { return m_launcher; }
    const Session &session() const { return m_session; }
    const Commands &commands() const { return m_commands; }
    const Soundtrack &soundtrack() const { return m_soundtrack; }
    Gamepads &gamepads() { return m_pads.gamepads(); }

    /// Stores the game and the window's place. Play can go on, as logging out may be cancelled.
    void storeForLeaving();

protected:
    void changeEvent(QEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void restorePlace();
    void connectCommands();
    void describeGame();
    void startWithRules(const Setup &rules);
    void chooseOption(const QString &key, int value);
    void choosePiece(const Piece *piece, bool isWanted);
    void chooseKind(const GameKind &kind);
    void playNext();
    void editPreferences();
    void mute(bool muted);
    void savePreferences();
    void reportDamagedPreferences();
    void usePreferences(const Preferences &preferences);

    Preferences m_preferences = Preferences::load();
    Preferences m_saved = m_preferences; ///< As this window last loaded or saved them.
    SizeKeeper m_sizeKeeper;
    Session m_session;
    Keeper m_keeper;
    Launcher m_launcher;
    Commands m_commands;
    GameFiles m_files;
    Stage *m_stage;
    Pages *m_pages;
    HeaderBar *m_header;
    StatusLine *m_status;
    Scoreboard m_scoreboard;
    MazeAids m_mazeAids;
    Dailies m_dailies;
    Replays m_replays;
    PaperCommands m_paper;
    OwnMazes m_ownMazes;
    Soundtrack m_soundtrack;
    PadControl m_pads;
    bool m_savingFailed = false;
};
