#pragma once

#include "ui/paper/worksheet.h"
#include "ui/session/session.h"
#include "ui/settings/preferences.h"
#include "ui/window/commands.h"

/// The Paper menu.
class PaperCommands : public QObject
{
    Q_OBJECT

public:
    PaperCommands(QWidget &window, const Commands &commands, Session &session,
                  const Preferences &preferences);

signals:
    void notice(const QString &text);

private:
    Worksheet currentSheet() const;
    /// For when the sheet has really been shown or written.
    void noteSight(Sight withoutSolution);
    void sayWasSaved(const QString &name);
    void print();
    void exportMaze();
    void copyPicture();

    QWidget &m_window;
    Session &m_session;

    const Preferences &m_preferences;
    const QAction *m_withSolution;
};
