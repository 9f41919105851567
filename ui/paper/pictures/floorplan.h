#pragma once

#include "core/progress.h"
#include "ui/paper/pictures/inking.h"

/// Where the walls and the corridors of one maze are. No pixel on its edge is floor.
struct FloorPlan
{
    QPointF toPicture(QPointF point) const { return (point + origin + QPointF(.5, .5)) * scale; }
    QPoint fromPicture(QPointF point) const
    {
        return (point / scale - origin - QPointF(.5, .5)).toPoint();
    }

    Plane walls;
    Plane faintWalls;
    Plane room; ///< The distance to a wall.
    Plane inside;
    Plane floor;  ///< The largest connected part of the inside, less a strip along the walls.
    Plane cutOff; ///< The other parts that are larger than a cell.
    bool isWhole = true; ///< Whether the floor is nearly all of the inside.
    int corridor = 0;    ///< The usual widths.
    int wall = 0;
    int clearance = 0;        ///< The width of the strip. It closes the cracks that a pen leaves.
    std::vector<QPoint> gaps; ///< In the outer wall.
    std::vector<QPoint> colouredMarks;
    std::vector<QPoint> dots;  ///< And rings and letters, in the corridors.
    std::vector<QPoint> signs; ///< Arrows and words, outside.
    QPoint origin;
    int scale = 1;
};

/// Throws Refusal if the ink is not that of one maze, or its corridors lie closer than
/// `leastPitch`.
FloorPlan floorPlanOf(Inking inking, qreal leastPitch, Progress &progress);
