#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

/// The window's one source of time and of ticks. Tests bring their own.
class Clock : public QObject
{
    Q_OBJECT

public:
    /// Milliseconds since some fixed moment.
    virtual qint64 now() const = 0;
    /// 0 stops the ticks.
    virtual void tickEvery(int milliseconds) = 0;

signals:
    void ticked();
};

class SystemClock : public Clock
{
    Q_OBJECT

public:
    SystemClock();

    qint64 now() const override { return m_sinceStart.elapsed(); }
    void tickEvery(int milliseconds) override;

private:
    QElapsedTimer m_sinceStart;
    QTimer m_timer;
};
