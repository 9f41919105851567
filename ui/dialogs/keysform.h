#pragma once

#include "ui/dialogs/form.h"
#include "ui/settings/keymap.h"

class QLabel;
class QPushButton;

/// The Preferences page for keys: press a button, and then the key that it should have.
class KeysForm : public Form
{
    Q_OBJECT

public:
    explicit KeysForm(KeyMap &keys);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QPushButton *buttonFor(int binding);
    void listenFor(std::optional<int> binding);
    void hear(const Key &key);

    KeyMap &m_keys;
    QLabel *m_note;
    std::optional<int> m_listening;
};
