#pragma once

#include "ui/scene/boardscene.h"
#include "ui/scene/snakeitem.h"

class SnakeScene : public BoardScene
{
    Q_OBJECT

public:
    SnakeScene(const Match &match, const Look &look);

    QPointF focus() const override { return m_snakes.first()->headPosition(); }

protected:
    bool moveActors(int elapsedMs) override;

private:
    static BoardStyle chequeredStyle(const Look &look);
    qreal phase() const;
    void showFood();
    void showCrashes();

    const Match &m_match;
    const Round &m_round;
    QList<SnakeItem *> m_snakes;
    QHash<Cell, QGraphicsItem *> m_foods;
    QHash<int, QGraphicsItem *> m_crashes;
    int m_stepsShown;
    /// Play time stops at the last step, but its glide still has to be seen.
    int m_msSinceEnd;
};
