#include "ui/support/clock.h"

SystemClock::SystemClock()
{
    m_sinceStart.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Clock::ticked);
}

void SystemClock::tickEvery(int milliseconds)
{
    if (milliseconds == 0)
        m_timer.stop();
    else if (!m_timer.isActive() || m_timer.interval() != milliseconds)
        m_timer.start(milliseconds);
}
