#pragma once

#include "ui/scene/ballglide.h"
#include "ui/scene/cellitem.h"
#include "ui/scene/theme.h"
#include "ui/scene/tube.h"

/// What the ball leaves behind: a broad line for the current way, a thin one for ways abandoned.
class TrailItem : public CellItem
{
public:
    TrailItem(const BallGlide &glide, const Theme &theme);

    void refresh(const QRect &changedCells);

protected:
    void paintCells(QPainter &painter, const QRect &area) override;

private:
    const BallGlide &m_glide;
    Theme m_theme;
    Tube m_way;
    Tube m_abandoned;
};
