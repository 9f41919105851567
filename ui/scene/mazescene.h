#pragma once

#include "ui/scene/boardscene.h"
#include "ui/scene/pieceitem.h"
#include "ui/scene/trailitem.h"

class MazeScene : public BoardScene
{
    Q_OBJECT

public:
    MazeScene(const Match &match, const Look &look);

    QPointF focus() const override { return m_glide.position(); }
    bool suitsFollowing() const override { return true; }

    /// Shows that the key was heard but a wall is in the way.
    void bump(Direction direction);

protected:
    bool moveActors(int elapsedMs) override;

private:
    BallGlide m_glide;
    TrailItem *m_trail;
    PieceItem *m_ball;
    Direction m_bumpDirection = Direction::Up;
    int m_bumpLeftMs = 0;
};
