#pragma once

#include "ui/paper/pictures/plane.h"

/// What the tracer asks of Leptonica. Each throws std::bad_alloc if that fails.
namespace Morphology {

/// The tones with every dark thing that is narrower than `reach` taken away.
Plane paperOf(const Plane &tones, int reach);
/// The lightest tone of the darker class, by Otsu's method.
int splitOf(const Plane &tones);
/// The largest first. Pixels that touch at a corner are connected.
std::vector<Blob> blobsOf(const Plane &mask);
/// From each pixel to the nearest one of the mask, in a king's moves, up to 255.
Plane distancesTo(const Plane &mask);
/// The mask and all that is within that many of a king's moves of it.
Plane grown(const Plane &mask, int reach);
/// All that a square with that side cannot reach, coming from beyond the edges.
Plane enclosedBy(const Plane &mask, int side);
/// Half the size, and set where any of four pixels was.
Plane halved(const Plane &mask);
/// Lines one pixel wide, connected as the mask is.
Plane thinned(const Plane &mask);

} // namespace Morphology
