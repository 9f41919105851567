#pragma once

#include "ui/dialogs/watchdialog.h"
#include "ui/scene/growthscene.h"

/// Watch It Grow.
class GrowthDialog : public WatchDialog
{
    Q_OBJECT

public:
    GrowthDialog(GrowthStory story, QString algorithm, const Look &look, Clock &clock,
                 QWidget *parent);

    const GrowthScene &scene() const { return *m_scene; }
    /// The search gives the solution away.
    bool hasShownSearch() const { return m_hasShownSearch; }

protected:
    void playFor(qreal milliseconds) override;
    void step() override { advance(1); }
    void rewindIfFinished() override;

private:
    void advance(qint64 steps);

    std::shared_ptr<const GrowthStory> m_story;
    QString m_algorithm;
    Look m_look;
    GrowthScene *m_scene = nullptr;
    qreal m_stepsOwed = 0;
    bool m_hasShownSearch = false;
};
