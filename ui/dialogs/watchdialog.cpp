#include "ui/dialogs/watchdialog.h"

#include "ui/scene/boardview.h"
#include "ui/widgets/transportbar.h"

#include <QAction>
#include <QVBoxLayout>

WatchDialog::WatchDialog(const QString &title, Clock &clock, QWidget *parent)
    : QDialog(parent)
    , m_clock(clock)
    , m_view(new BoardView)
    , m_bar(new TransportBar)
{
    setWindowTitle(title);
    m_view->setAccessibleName(title);
    auto *close = new QAction(tr("Close"), this);
    m_bar->addButton(close);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(m_bar);
    if (parent)
        resize(parent->size() * 0.94);

    connect(close, &QAction::triggered, this, &QDialog::reject);
    connect(&clock, &Clock::ticked, this, &WatchDialog::tick);
    connect(m_bar, &TransportBar::stepRequested, this, [this] {
        step();
        wake();
    });
    connect(m_bar, &TransportBar::playingChanged, this, [this](bool playing) {
        if (playing)
            rewindIfFinished();
        wake();
    });
}

void WatchDialog::wake()
{
    m_lastTickAt = m_clock.now();
    m_clock.tickEvery(16);
}

void WatchDialog::tick()
{
    const qint64 now = m_clock.now();
    const qreal elapsedMs = qreal(qMin<qint64>(now - std::exchange(m_lastTickAt, now), 100));
    if (m_bar->isPlaying())
        playFor(elapsedMs * m_bar->speed());
    if (!m_view->animate(qRound(elapsedMs * qMax(m_bar->speed(), 1.0))) && !m_bar->isPlaying())
        m_clock.tickEvery(0);
}
