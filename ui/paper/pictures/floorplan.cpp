#include "ui/paper/pictures/floorplan.h"

#include "ui/paper/pictures/crossings.h"
#include "ui/paper/pictures/longwalls.h"
#include "ui/paper/pictures/morphology.h"
#include "ui/paper/pictures/outline.h"
#include "ui/paper/pictures/tracerefusals.h"

namespace {

/// A weave leaves small shut spaces between its passages.
int smallHolesIn(const FloorPlan &plan)
{
    const int cell = plan.corridor * plan.corridor;
    const Plane open =
        Plane::of(plan.walls.size(), [&](int at) { return plan.inside[at] && !plan.walls[at]; });
    return int(std::ranges::count_if(Morphology::blobsOf(open), [&](const Blob &hole) {
        return hole.area() > cell / 16 + 4 && hole.area() < 3 * cell
               && std::ranges::none_of(hole.pixels,
                                       [&](int at) { return isOnRimOf(plan.inside, at); });
    }));
}

/// Whether the walls fall into heaps that lie side by side, as the mazes on a page do.
bool standApart(const std::vector<Blob> &blobs, const LongWalls &walls)
{
    const int pitch = walls.corridor + walls.wall;
    std::vector<QRect> heaps;
    for (const Blob &blob : blobs) {
        if (!walls.mask[blob.pixels.front()])
            continue;
        QRect heap = blob.box;
        const auto takeIn = [&](const QRect &other) {
            const bool touches = grownBy(heap, pitch / 4).intersects(other);
            heap |= touches ? other : QRect();
            return touches;
        };
        while (std::erase_if(heaps, takeIn) > 0) {
        }
        heaps.push_back(heap);
    }
    const auto areaOf = [](const QRect &box) { return box.width() * box.height(); };
    std::ranges::sort(heaps, std::greater(), areaOf);
    return heaps.size() > 1 && areaOf(heaps[1]) * 3 >= areaOf(heaps[0]);
}

void findFloor(FloorPlan &plan)
{
    const int pitch = plan.corridor + plan.wall;
    const std::vector<Blob> parts = Morphology::blobsOf(Plane::of(plan.walls.size(), [&](int at) {
        return plan.inside[at] && plan.room[at] > plan.clearance;
    }));
    if (parts.empty())
        throw noCorridors();
    const Blob &largest = parts.front();
    const int cellArea = pitch * (plan.corridor - 2 * plan.clearance);
    int all = 0;
    int rooms = 0;
    int inOtherMazes = 0;
    for (const Blob &part : parts) {
        all += part.area();
        rooms += part.area() > cellArea && part.box.intersects(largest.box);
        // Mazes that touch must be larger, or they may be the halves of one.
        const QRect shared = part.box & grownBy(largest.box, pitch);
        const bool touches = !shared.isEmpty();
        if (std::min(shared.width(), shared.height()) < 2 * pitch
            && part.area() > std::max(largest.area() / 5, (touches ? 80 : 25) * cellArea)) {
            inOtherMazes += part.area();
        }
    }
    if (inOtherMazes > 0 && rooms < 4 && inOtherMazes + largest.area() > 0.75 * all)
        throw severalMazes();
    if (largest.area() < 12 * cellArea)
        throw noCorridors();
    plan.isWhole = largest.area() > 0.85 * all;
    const bool isWoven = smallHolesIn(plan) > std::max(2, all / cellArea / 20);
    if (isWoven || largest.area() < 0.35 * all || (rooms > 5 && largest.area() < 0.95 * all)) {
        throw Refusal(Refusal::tr("The corridors do not join up: they cross over one another, "
                                  "or the picture is blurred or shows no maze."));
    }
    plan.floor = Plane(plan.walls.size());
    plan.floor.fill(largest.pixels, 1);
    plan.cutOff = Plane(plan.walls.size());
    for (size_t index = 1; index < parts.size() && parts[index].area() > cellArea; ++index)
        plan.cutOff.fill(parts[index].pixels, 1);
}

void findGaps(FloorPlan &plan)
{
    const QSize size = plan.floor.size();
    // Some depth is needed, as a jagged outline can cut the rim of one gap into pieces.
    const Plane rim = Morphology::grown(Plane::of(size, [&](int at) { return !plan.inside[at]; }),
                                        plan.corridor / 2 + 1);
    const Plane shallows = Plane::of(size, [&](int at) { return plan.floor[at] && rim[at]; });
    int open = 0;
    for (Blob &gap : Morphology::blobsOf(shallows)) {
        std::erase_if(gap.pixels, [&](int at) { return !isOnRimOf(plan.inside, at); });
        open += gap.area();
        if (gap.area() > 0)
            plan.gaps.push_back(shallows.pointOf(middleValueOf(gap.pixels)));
    }
    if (plan.gaps.size() > 6 || open > 12 * (plan.corridor + plan.wall))
        throw brokenOuterWall();
    std::ranges::sort(plan.gaps, {}, &QPoint::manhattanLength);
    // A gap that opens into a bay of the outline can be seen twice.
    const auto areOne = [&](QPoint one, QPoint other) {
        return spanBetween(one, other) < 1.3 * (plan.corridor + plan.wall);
    };
    if (plan.gaps.size() > 2)
        plan.gaps.erase(std::unique(plan.gaps.begin(), plan.gaps.end(), areOne), plan.gaps.end());
}

} // namespace

FloorPlan floorPlanOf(Inking inking, qreal leastPitch, Progress &progress)
{
    const std::vector<Blob> blobs = Morphology::blobsOf(inking.ink);
    LongWalls walls = longWallsOf(blobs, inking.ink, leastPitch);
    if (standApart(blobs, walls))
        throw severalMazes();
    progress.report(4, 10);
    std::vector<QPoint> loose;
    for (const Blob &blob : blobs) {
        const bool isSpeck = blob.extent() * 3 < std::max(walls.wall * 2, walls.corridor / 2);
        const bool isMark = !isSpeck && isLooseMark(blob, walls);
        if (isMark && blob.extent() * 4 > walls.corridor)
            loose.push_back(blob.box.center());
        if (isSpeck || isMark) {
            inking.ink.fill(blob.pixels, 0);
            inking.faintInk.fill(blob.pixels, 0);
        }
    }

    refuseCrossings(inking.ink, walls.box, walls.corridor + walls.wall);

    constexpr int ampleCorridor = 9;
    FloorPlan plan;
    for (; walls.corridor >= 2 * ampleCorridor * plan.scale; plan.scale *= 2) {
        for (Plane *plane : {&inking.ink, &inking.faintInk, &walls.mask})
            *plane = Morphology::halved(*plane);
    }
    plan.corridor = walls.corridor / plan.scale;
    plan.wall = walls.wall / plan.scale + (plan.scale > 1);
    plan.clearance = plan.corridor / 7;
    const int pitch = plan.corridor + plan.wall;
    const QRect kept = grownBy(
        QRect(walls.box.topLeft() / plan.scale, walls.box.bottomRight() / plan.scale), 3 * pitch);
    plan.origin = kept.topLeft();
    const auto cut = [&](const Plane &whole) {
        Plane part(kept.size());
        const QRect both = kept & whole.rect();
        for (QPoint at = both.topLeft(); at.y() <= both.bottom(); ++at.ry())
            std::copy_n(whole.bytes.begin() + whole.indexOf(at), both.width(),
                        part.bytes.begin() + part.indexOf(at - plan.origin));
        return part;
    };
    const Plane ink = cut(inking.ink);
    plan.inside = insideOf(cut(walls.mask), ink, plan.corridor);
    progress.report(5, 10);
    plan.walls = Plane::of(ink.size(), [&](int at) { return ink[at] && plan.inside[at]; });
    plan.faintWalls = cut(inking.faintInk);
    plan.room = Morphology::distancesTo(plan.walls);

    findFloor(plan);
    findGaps(plan);

    for (const QRect &mark : inking.colouredMarks) {
        const int extent = std::max(mark.width(), mark.height()) / plan.scale;
        const QPoint at = plan.fromPicture(mark.center());
        if (extent * 3 > plan.corridor && extent < 5 * pitch && ink.rect().contains(at))
            plan.colouredMarks.push_back(at);
    }
    for (const QPoint mark : loose) {
        if (const QPoint at = plan.fromPicture(mark); plan.floor.at(at))
            plan.dots.push_back(at);
    }
    for (const Blob &blob : blobs) {
        const QPoint at = plan.fromPicture(blob.box.center());
        if (blob.extent() * 2 > walls.corridor && ink.rect().contains(at) && !plan.inside.at(at))
            plan.signs.push_back(at);
    }
    return plan;
}
