#pragma once

#include "ui/scene/growthscene.h"
#include "ui/session/clock.h"

#include <QDialog>

class BoardView;
class QLabel;
class TransportBar;

/// Watch It Grow.
class GrowthDialog : public QDialog
{
    Q_OBJECT

public:
    GrowthDialog(GrowthStory story, const QString &algorithm, const Look &look, Clock &clock,
                 QWidget *parent);

    const GrowthScene &scene() const { return *m_scene; }

private:
    void rewind();
    void tick();
    void advance(qint64 steps);

    std::shared_ptr<const GrowthStory> m_story;
    QString m_algorithm;
    Look m_look;
    Clock &m_clock;
    BoardView *m_view;
    QLabel *m_caption;
    TransportBar *m_bar;
    GrowthScene *m_scene = nullptr;
    qint64 m_lastTickAt = 0;
    qreal m_stepsOwed = 0;
};
