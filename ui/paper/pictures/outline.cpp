#include "ui/paper/pictures/outline.h"

#include "ui/paper/pictures/morphology.h"

namespace {

/// Whether the pocket has two doors to corridors that are joined anyway.
bool isShortCut(const Blob &pocket, const Plane &floor, int corridor)
{
    Plane sills(floor.size());
    for (const int at : pocket.pixels) {
        for (const int next : {at - 1, at + 1, at - floor.width, at + floor.width})
            sills[next] = floor[next];
    }
    std::vector<Blob> doors = Morphology::blobsOf(sills);
    std::erase_if(doors, [&](const Blob &door) { return door.extent() * 2 < corridor; });
    return doors.size() > 1
           && std::ranges::any_of(Morphology::blobsOf(floor), [&](const Blob &part) {
                  return std::ranges::count_if(doors,
                                               [&](const Blob &door) {
                                                   return std::ranges::binary_search(
                                                       part.pixels, door.pixels.front());
                                               })
                         > 1;
              });
}

/// Whether just one thing is drawn outside the mouth.
bool hasOneArrow(const QRect &mouth, const Plane &ink, const Plane &inside, int corridor)
{
    const QRect near = mouth.adjusted(-corridor, -corridor, corridor, corridor);
    const Plane signs = Plane::of(ink.size(), [&](int at) { return ink[at] && !inside[at]; });
    return std::ranges::count_if(Morphology::blobsOf(signs),
                                 [&](const Blob &sign) {
                                     return sign.extent() * 2 > corridor
                                            && sign.box.intersects(near);
                                 })
           == 1;
}

/// Takes back the wide corridors that the smaller square ran into.
void addWideEntrances(Plane &inside, const Plane &wider, const Plane &ink, int corridor)
{
    const Plane pockets = Plane::of(wider.size(), [&](int at) { return wider[at] && !inside[at]; });
    for (const Blob &pocket : Morphology::blobsOf(pockets)) {
        int width = 0;
        QRect mouth;
        for (const int at : pocket.pixels) {
            if (isOnRimOf(wider, at)) {
                ++width;
                mouth |= QRect(wider.pointOf(at), QSize(1, 1));
            }
        }
        const bool isLong = width < 4 * corridor && pocket.area() > 8 * width * width;
        const bool isDoorway = width < 3 * corridor && pocket.area() * 3 > width * width;
        const auto isBay = [&] {
            const Plane floor =
                Plane::of(ink.size(), [&](int at) { return inside[at] && !ink[at]; });
            return isShortCut(pocket, floor, corridor)
                   && !hasOneArrow(mouth, ink, inside, corridor);
        };
        if (isLong || (isDoorway && (width < 1.8 * corridor || !isBay())))
            inside.fill(pocket.pixels, 1);
    }
}

} // namespace

Plane insideOf(const Plane &walls, const Plane &ink, int corridor)
{
    // The smallest square that stays out of the maze follows its outline most closely.
    Plane inside = Morphology::enclosedBy(walls, corridor * 3 / 2);
    bool isSealed = false;
    for (const qreal corridors : {2.2, 3.3, 5.0}) {
        Plane wider = Morphology::enclosedBy(walls, int(corridor * corridors));
        isSealed = isSealed || inside.area() > std::max(0.7 * wider.area(), 1.3 * walls.area());
        if (isSealed)
            addWideEntrances(inside, wider, ink, corridor);
        else
            inside = std::move(wider);
    }
    return inside;
}
