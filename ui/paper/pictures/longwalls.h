#pragma once

#include "ui/paper/pictures/plane.h"

/// The long walls, which give the maze its outline: no frame, caption or edge of the page.
struct LongWalls
{
    Plane mask;
    QRect box;
    int corridor = 0;
    int wall = 0;
};

inline QRect grownBy(const QRect &box, int margin)
{
    return box.adjusted(-margin, -margin, margin, margin);
}

/// Throws Refusal if no corridors lie between them, or they lie closer than `leastPitch`.
LongWalls longWallsOf(const std::vector<Blob> &blobs, const Plane &ink, qreal leastPitch);

/// Whether it is a dot, a ring or a letter rather than a post or a short wall.
bool isLooseMark(const Blob &blob, const LongWalls &walls);
