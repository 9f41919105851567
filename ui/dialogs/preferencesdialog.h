#pragma once

#include "ui/settings/preferences.h"

#include <QDialog>

class Form;
class Preview;
class QDialogButtonBox;
class QLabel;
class QTabWidget;

/// Edits a copy of the preferences and announces each change. The caller applies and stores them.
class PreferencesDialog : public QDialog
{
    Q_OBJECT

public:
    PreferencesDialog(const Preferences &preferences, Game game, QWidget *parent);

signals:
    void changed(const Preferences &preferences);

protected:
    void changeEvent(QEvent *event) override;

private:
    void buildPages();
    void announce();
    void showPreview();

    const Preferences m_original;
    Preferences m_preferences;
    Game m_previewed;
    QTabWidget *m_tabs;
    Preview *m_preview;
    QLabel *m_note;
    QDialogButtonBox *m_buttons;
};
