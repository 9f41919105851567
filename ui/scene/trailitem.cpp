#include "ui/scene/trailitem.h"

#include "ui/scene/pieces.h"

TrailItem::TrailItem(const BallGlide &glide, const Theme &theme)
    : CellItem(glide.shown().grid().bounds())
    , m_glide(glide)
    , m_theme(theme)
    , m_way({{mix(theme.floor, theme.ball, 0.36), 0.34}})
    , m_abandoned({{mix(theme.floor, theme.wall, 0.24), 0.11}})
{
}

void TrailItem::refresh(const QRect &changedCells)
{
    repaintCells(changedCells);
}

void TrailItem::paintCells(QPainter &painter, const QRect &area)
{
    if (PixelSpace::cellPixels(painter) >= 1) {
        const PixelSpace pixels(painter);
        forEachCell(area, [&](QPoint cell) {
            const CellNote note = m_glide.shown().notes().at(cell);
            m_abandoned.paint(pixels, cell, note.walked & ~note.way);
            m_way.paint(pixels, cell, note.way);
        });
    }
    const Tube::Coat &coat = m_way.coats().first();
    painter.setPen(QPen(coat.colour, coat.width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(m_glide.lead());

    // The way begins under the entrance's ring, not over it.
    const BallRules &shown = m_glide.shown();
    if (const QPoint start = shown.grid().position(shown.course().maze.start);
        area.contains(start)) {
        const Placement placement(painter, centreOf(start));
        paintDisc(painter, {}, 0.24, m_theme.floor);
        paintEntrance(painter, m_theme.ball);
    }
}
