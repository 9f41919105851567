#pragma once

#include "ui/support/keywatch.h"

#include <QWidget>

class QLineEdit;

/// The card that ends a game. It covers its parent, and dims it.
class Card : public QWidget
{
    Q_OBJECT

public:
    struct Content
    {
        QString title;
        std::optional<int> stars;
        QStringList lines;
        /// If there is one, the card offers to change it.
        std::optional<QString> name;
        /// Enter triggers the first.
        QList<QAction *> actions;
    };

    Card(const Content &content, QWidget *parent);

    /// Reports the name, if there is one, as it stands.
    void commitName();

signals:
    void named(const QString &name);
    void dismissed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *m_panel = new QWidget;
    QLineEdit *m_name = nullptr;
    QAction *m_firstAction;
    KeyWatch m_watch;
    bool m_heardFreshKey = false;
};
