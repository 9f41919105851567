#pragma once

#include "ui/support/clock.h"

#include <QDialog>

class BoardView;
class TransportBar;

/// A board to watch, with play, pause, step and speed beneath it.
class WatchDialog : public QDialog
{
    Q_OBJECT

protected:
    WatchDialog(const QString &title, Clock &clock, QWidget *parent);

    /// Shows that many more milliseconds, the speed having been allowed for.
    virtual void playFor(qreal milliseconds) = 0;
    virtual void step() = 0;
    virtual void rewindIfFinished() = 0;

    BoardView &view() const { return *m_view; }
    TransportBar &bar() const { return *m_bar; }
    /// Ticks until the view is at rest.
    void wake();

private:
    void tick();

    Clock &m_clock;
    BoardView *m_view;
    TransportBar *m_bar;
    qint64 m_lastTickAt = 0;
};
