#include "ui/paper/pictures/longwalls.h"

#include "ui/paper/pictures/morphology.h"
#include "ui/paper/pictures/tracerefusals.h"

namespace {

/// The most that the ragged line of a frame winds.
constexpr qreal frameWinding = 0.2;

/// The usual width of the strips that lie between parts of the mask.
int usualWidthBetween(const Plane &mask)
{
    const Plane far = Morphology::distancesTo(mask);
    std::vector<int> widths;
    for (int index = 2 * far.width; index < far.count() - 2 * far.width; ++index) {
        const int here = far[index];
        for (const int step : {1, far.width}) {
            if (far[index - step] >= here)
                continue;
            if (far[index + step] < here)
                widths.push_back(2 * here - 1);
            else if (far[index + step] == here && far[index + 2 * step] < here)
                widths.push_back(2 * here);
        }
    }
    return middleValueOf(std::move(widths));
}

/// How often a line across or down meets a blob, beyond the two times that it meets a frame.
qreal windingOf(const Blob &blob, const Plane &ink)
{
    std::vector<int> strokes(size_t(blob.box.width() + blob.box.height()));
    const auto starts = [&](int pixel, int step) { return pixel < step || !ink[pixel - step]; };
    for (const int pixel : blob.pixels) {
        const QPoint at = ink.pointOf(pixel) - blob.box.topLeft();
        strokes[at.x()] += starts(pixel, ink.width);
        strokes[blob.box.width() + at.y()] += starts(pixel, 1);
    }
    int beyond = 0;
    for (const int count : strokes)
        beyond += std::max(0, count - 2);
    return beyond / qreal(strokes.size());
}

bool isFrameOf(const LongWalls &walls, const Blob &blob, const Plane &ink)
{
    return blob.box.contains(walls.box, true) && windingOf(blob, ink) < frameWinding;
}

/// Loops break the walls into pieces, each of which lies a corridor away from the next.
void addNeighbouringWalls(LongWalls &walls, const std::vector<Blob> &blobs, const Plane &ink)
{
    const int pitch = walls.corridor + walls.wall;
    std::vector<const Blob *> left;
    for (const Blob &blob : blobs) {
        if (blob.extent() > 3 * pitch && !walls.mask[blob.pixels.front()]
            && !isFrameOf(walls, blob, ink))
            left.push_back(&blob);
    }
    for (int round = 0; round < 8 && !left.empty(); ++round) {
        const Plane far = Morphology::distancesTo(walls.mask);
        const auto taken = std::erase_if(left, [&](const Blob *blob) {
            if (!blob->box.intersects(walls.box) || std::ranges::none_of(blob->pixels, [&](int at) {
                    return far[at] <= pitch * 1.3;
                }))
                return false;
            walls.mask.fill(blob->pixels, 1);
            walls.box |= blob->box;
            return true;
        });
        if (taken == 0)
            break;
    }
}

} // namespace

LongWalls longWallsOf(const std::vector<Blob> &blobs, const Plane &ink, qreal leastPitch)
{
    std::vector<const Blob *> winding;
    int longest = 0;
    qreal mostWinding = 0;
    for (const Blob &blob : blobs)
        mostWinding = std::max(mostWinding, windingOf(blob, ink));
    const qreal leastWinding = std::max(frameWinding, mostWinding / 5);
    for (const Blob &blob : blobs) {
        if (windingOf(blob, ink) > leastWinding) {
            winding.push_back(&blob);
            longest = std::max(longest, blob.extent());
        }
    }
    LongWalls walls{Plane(ink.size()), {}};
    for (const Blob *blob : winding) {
        if (blob->extent() * 4 >= longest) {
            walls.mask.fill(blob->pixels, 1);
            walls.box |= blob->box;
        }
    }
    const QRect near = grownBy(walls.box, longest / 8);
    const auto add = [&](const QRect &within, int shortest) {
        for (const Blob &blob : blobs) {
            if (blob.extent() >= shortest && within.contains(blob.box)
                && !isFrameOf(walls, blob, ink) && blob.box.intersects(walls.box)) {
                walls.mask.fill(blob.pixels, 1);
                walls.box |= blob.box;
            }
        }
    };
    add(near, longest / 4);
    walls.corridor = usualWidthBetween(walls.mask);
    walls.wall = usualWidthBetween(Plane::of(ink.size(), [&](int at) { return !walls.mask[at]; }));
    const int pitch = walls.corridor + walls.wall;
    if (walls.corridor > 0 && pitch < leastPitch)
        throw tooFineToTrace();
    addNeighbouringWalls(walls, blobs, ink);
    add(grownBy(walls.box, 2 * pitch), 2 * pitch);
    if (walls.corridor == 0 || longest < 4 * pitch || walls.corridor * 5 < walls.wall * 2)
        throw noCorridors();
    if (walls.corridor < 3)
        throw tooFineToTrace();
    return walls;
}

bool isLooseMark(const Blob &blob, const LongWalls &walls)
{
    const int breadth = std::min(blob.box.width(), blob.box.height());
    const qreal filled = qreal(blob.area()) / (blob.box.width() * blob.box.height());
    const bool isDisc = breadth * 8 >= blob.extent() * 7 && filled > 0.68 && filled < 0.86;
    const bool isSolid = filled > 0.45 && breadth > 4 * walls.wall;
    const bool isStroke = filled < 0.38 && blob.area() < 2.2 * walls.wall * blob.extent();
    const qreal mostCorridors = isDisc ? 3 : isSolid ? 1.6 : 1;
    return !isStroke && breadth > 2 * walls.wall && breadth * 2 >= blob.extent()
           && blob.extent() <= walls.corridor * mostCorridors;
}
