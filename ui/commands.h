#pragma once

#include "core/play/presets.h"

#include <QAction>
#include <QMap>

class QMenu;
class QMenuBar;
class Session;

enum class Command : quint8 {
    PlayMaze,
    PlaySnake,
    New,
    NewFromSeed,
    Restart,
    Pause,
    Open,
    Save,
    CopyCode,
    Paste,
    HighScores,
    Quit,
    FullScreen,
    Preferences,
    HowToPlay,
    About,
    // On the card only.
    Next,
    Retry,
};

/// Every action, with its words, keys and place in the menus. What they do is connected elsewhere.
class Commands : public QObject
{
    Q_OBJECT

public:
    enum class Menu : quint8 { Game, Size, Unfinished, Recent, View, Settings, Help };

    Commands(QMenuBar &menuBar, const Session &session);

    QAction *operator[](Command command) const { return m_actions.value(command); }
    QMenu *menu(Menu menu) const { return m_menus.value(menu); }
    QList<QAction *> presets() const { return m_presets.values(); }

    /// Sets the words, and what is enabled, checked and shown, from the session.
    void refresh();

signals:
    void presetChosen(Preset preset);
    void refreshed();

private:
    void buildMenus(QMenuBar &menuBar);
    void assignKeys();
    void retranslate();

    const Session &m_session;
    QMap<Command, QAction *> m_actions;
    QMap<Preset, QAction *> m_presets;
    QMap<Menu, QMenu *> m_menus;
};
