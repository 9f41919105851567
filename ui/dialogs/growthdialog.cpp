#include "ui/dialogs/growthdialog.h"

#include "ui/scene/boardview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/transportbar.h"

#include <QVBoxLayout>

GrowthDialog::GrowthDialog(GrowthStory story, const QString &algorithm, const Look &look,
                           Clock &clock, QWidget *parent)
    : QDialog(parent)
    , m_story(std::make_shared<GrowthStory>(std::move(story)))
    , m_algorithm(algorithm)
    , m_look(look)
    , m_clock(clock)
    , m_view(new BoardView)
    , m_caption(new ElidedLabel)
    , m_bar(new TransportBar(m_caption))
{
    setWindowTitle(tr("Watch It Grow"));
    m_look.cellSize = 0;
    m_view->setAccessibleName(windowTitle());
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
    connect(&clock, &Clock::ticked, this, &GrowthDialog::tick);
    connect(m_bar, &TransportBar::stepRequested, this, [this] { advance(1); });
    connect(m_bar, &TransportBar::playingChanged, this, [this](bool playing) {
        if (playing && m_scene->isFinished())
            rewind();
        m_lastTickAt = m_clock.now();
        m_clock.tickEvery(playing ? 16 : 0);
    });
    rewind();
    m_bar->setPlaying(true);
}

void GrowthDialog::rewind()
{
    auto scene = std::make_unique<GrowthScene>(m_story, m_look);
    m_scene = scene.get();
    m_view->setBoard(std::move(scene));
    m_view->resetCamera();
    advance(0);
}

void GrowthDialog::tick()
{
    // The carving takes about as long whatever the size, within what the eye and a frame can do.
    constexpr qreal carvingMs = 10'000;
    constexpr qreal fewestStepsPerMs = 0.02;
    constexpr qreal mostStepsPerFrame = 100'000;
    const qint64 now = m_clock.now();
    const qreal elapsedMs = qreal(now - std::exchange(m_lastTickAt, now));
    m_stepsOwed +=
        elapsedMs * m_bar->speed() * qMax(m_scene->carvingSteps() / carvingMs, fewestStepsPerMs);
    m_stepsOwed = qMin(m_stepsOwed, mostStepsPerFrame);
    const auto steps = qint64(m_stepsOwed);
    m_stepsOwed -= qreal(steps);
    advance(steps);
}

void GrowthDialog::advance(qint64 steps)
{
    m_scene->advance(steps);
    const qint64 searched = m_scene->stepsTaken() - m_scene->carvingSteps();
    if (m_scene->isFinished()) {
        m_caption->setText(tr("The shortest route. Cells searched: %L1").arg(searched));
        m_bar->setPlaying(false);
    } else if (searched > 0) {
        m_caption->setText(tr("Searching, nearest cells first: %L1").arg(searched));
    } else {
        m_caption->setText(tr("%1: step %2 of %3")
                               .arg(m_algorithm, QLocale().toString(m_scene->stepsTaken()),
                                    QLocale().toString(m_scene->carvingSteps())));
    }
}
