#pragma once

#include "ui/scene/boardscene.h"
#include "ui/scene/fogitem.h"
#include "ui/scene/pieceitem.h"
#include "ui/scene/trailitem.h"

class MazeScene : public BoardScene
{
    Q_OBJECT

public:
    MazeScene(const Match &match, const Look &look, const Match *ghost);

    QPointF focus() const override { return m_glide.position(); }
    bool suitsFollowing() const override { return true; }
    std::optional<QPointF> destination() const override { return m_exits.first()->pos(); }
    void paintOverview(QPainter &painter) override;
    void setVeiled(bool veiled) override { m_veil->setVisible(veiled); }

    /// Shows that the key was heard but a wall is in the way.
    void bump(Direction direction);
    /// Draws the way in the notes; null draws none.
    void showRoute(const std::shared_ptr<const CellNotes> &route);
    bool showsRoute() const { return m_route != nullptr; }

protected:
    bool moveActors(int elapsedMs) override;

private:
    /// From the bottom up, above the static group.
    enum Layer { Trail = 1, Fog, Guide, Gems, Veil, Actors };

    void addMarkers();
    void showChanges(const QRect &cells);

    BallGlide m_glide;
    TrailItem *m_trail;
    VeilItem *m_veil;
    PieceItem *m_ball;
    std::optional<BallGlide> m_ghostGlide;
    PieceItem *m_ghost = nullptr;
    FogItem *m_fog = nullptr;
    RouteItem *m_route = nullptr;
    QList<PieceItem *> m_exits;
    QHash<QPoint, PieceItem *> m_gems;
    Direction m_bumpDirection = Direction::Up;
    int m_bumpLeftMs = 0;
};
