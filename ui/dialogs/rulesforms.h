#pragma once

#include "ui/dialogs/form.h"
#include "ui/settings/preferences.h"

/// The Preferences page for one game.
class RulesForm : public Form
{
    Q_OBJECT

public:
    RulesForm(Preferences &preferences, Game game);

private:
    QSpinBox *addOption(const QString &label, const QString &key, const QString &suffix = {});
    void addSize();
    void addAlgorithm();
    void addMazeRows(Preferences &preferences);
    void addSnakeRows();

    Setup &m_setup;
    bool m_customChosen = false;
};
