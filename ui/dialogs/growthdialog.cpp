#include "ui/dialogs/growthdialog.h"

#include "ui/scene/boardview.h"
#include "ui/widgets/transportbar.h"

#include <QLocale>

GrowthDialog::GrowthDialog(GrowthStory story, QString algorithm, const Look &look, Clock &clock,
                           QWidget *parent)
    : WatchDialog(tr("Watch It Grow"), clock, parent)
    , m_story(std::make_shared<GrowthStory>(std::move(story)))
    , m_algorithm(std::move(algorithm))
    , m_look(look)
{
    m_look.cellSize = 0;
    bar().setPlaying(true);
}

void GrowthDialog::rewindIfFinished()
{
    if (m_scene && !m_scene->isFinished())
        return;
    auto scene = std::make_unique<GrowthScene>(m_story, m_look);
    m_scene = scene.get();
    view().setBoard(std::move(scene));
    view().resetCamera();
    advance(0);
}

void GrowthDialog::playFor(qreal milliseconds)
{
    // The carving takes about as long whatever the size, within what the eye and a frame can do.
    constexpr qreal carvingMs = 10'000;
    constexpr qreal fewestStepsPerMs = 0.02;
    constexpr qreal mostStepsPerFrame = 100'000;
    m_stepsOwed += milliseconds * qMax(m_scene->carvingSteps() / carvingMs, fewestStepsPerMs);
    m_stepsOwed = qMin(m_stepsOwed, mostStepsPerFrame);
    const auto steps = qint64(m_stepsOwed);
    m_stepsOwed -= qreal(steps);
    advance(steps);
}

void GrowthDialog::advance(qint64 steps)
{
    m_scene->advance(steps);
    const qint64 searched = m_scene->stepsTaken() - m_scene->carvingSteps();
    m_hasShownSearch |= searched > 0;
    if (m_scene->isFinished()) {
        bar().setCaption(tr("The shortest route. Cells searched: %L1").arg(searched));
        bar().setPlaying(false);
    } else if (searched > 0) {
        bar().setCaption(tr("Searching, nearest cells first: %L1").arg(searched));
    } else {
        bar().setCaption(tr("%1: step %2 of %3")
                             .arg(m_algorithm, QLocale().toString(m_scene->stepsTaken()),
                                  QLocale().toString(m_scene->carvingSteps())));
    }
}
