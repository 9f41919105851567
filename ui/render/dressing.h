#pragma once

#include "ui/render/canvas.h"
#include "ui/render/worldlook.h"

/// Lays a world's paint on a canvas, wherever it is told that walls and cells are. What looks
/// random follows from the place, so tiles agree where they meet.
class Dressing
{
public:
    /// The width is in cells. The edges of ribbons get no patterns, which would hide the bridges.
    Dressing(const WorldLook &world, Theme::Scheme scheme, qreal wallWidth, bool isForRibbons,
             int smallestDetailedCell);

    /// Whether patterns, tints and specks show, at that many pixels a cell.
    bool showsDetailAt(qreal scale) const { return scale >= m_smallestDetailedCell; }

    void layWalls(Canvas &canvas, const std::vector<Stroke> &walls) const;
    /// Without shadows and glows, for walls that have been laid once already.
    void layWallsAgain(Canvas &canvas, const std::vector<Stroke> &walls) const;
    void strewSpecks(Canvas &canvas, const std::vector<QPointF> &centres) const;
    /// For the cell with that centre, if it differs from the floor. Only squares can be chequered.
    std::optional<QColor> tintAt(QPointF centre, bool isSquare) const;

private:
    void lay(Canvas &canvas, const WallCoat &coat, const std::vector<Stroke> &walls) const;
    void addPattern(Canvas &canvas, const WallCoat &coat, const Stroke &wall) const;

    const WorldLook &m_world;
    Theme::Scheme m_scheme;
    qreal m_wallWidth;
    bool m_isForRibbons;
    int m_smallestDetailedCell;
};
