#pragma once

#include "ui/paper/pictures/plane.h"

/// Throws Refusal if, in that part of the ink, one corridor passes under another, as in a weave.
/// `pitch` is about the distance from one corridor to the next.
void refuseCrossings(const Plane &ink, const QRect &maze, qreal pitch);
