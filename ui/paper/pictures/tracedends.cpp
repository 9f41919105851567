#include "ui/paper/pictures/tracedends.h"

#include "ui/paper/pictures/morphology.h"
#include "ui/paper/pictures/outline.h"
#include "ui/paper/pictures/tracerefusals.h"

namespace {

Refusal endsNotJoined()
{
    return Refusal(Refusal::tr("No corridor in the picture joins the two ends."));
}

struct ReachedPixel
{
    int pixel = 0;
    int steps = 0;
};

/// Spreads over the open pixels to the nearest that is wanted.
std::optional<ReachedPixel> spreadFrom(QPoint from, Plane open, const auto &isWanted)
{
    std::vector front{open.indexOf(from)};
    for (int steps = 0; !front.empty(); ++steps) {
        for (const int pixel : std::exchange(front, {})) {
            if (isWanted(pixel))
                return ReachedPixel{pixel, steps};
            for (const int next : {pixel - 1, pixel + 1, pixel - open.width, pixel + open.width}) {
                if (next >= 0 && next < open.count() && std::exchange(open[next], 0))
                    front.push_back(next);
            }
        }
    }
    return std::nullopt;
}

int straightNearest(const Corridors &graph, QPoint point)
{
    const auto away = [&](const Corridors::Node &node) { return spanBetween(node.at, point); };
    return int(std::ranges::min_element(graph.nodes, {}, away) - graph.nodes.begin());
}

/// The nearest node on the point's own side of the walls.
int nodeFor(const Corridors &graph, const FloorPlan &plan, QPoint point)
{
    const QSize size = plan.walls.size();
    point = {std::clamp(point.x(), 0, size.width() - 1),
             std::clamp(point.y(), 0, size.height() - 1)};
    const Plane open = Plane::of(size, [&](int at) { return plan.room[at] > plan.clearance; });
    Plane nodes(size);
    for (const Corridors::Node &node : graph.nodes)
        nodes[nodes.indexOf(node.at)] = 1;
    const int nearest = straightNearest(graph, point);
    const qreal away = spanBetween(graph[nearest].at, point);
    const Plane anywhere = Plane::of(size, [](int) { return 1; });
    const int offWall = spreadFrom(point, anywhere, [&](int at) { return open[at]; })
                            .value_or(ReachedPixel())
                            .pixel;
    const auto found = spreadFrom(open.pointOf(offWall), open,
                                  [&](int at) { return nodes[at] || plan.cutOff[at]; });
    if (found && (plan.floor[offWall] || found->steps < 2 * (away + graph.pitch))) {
        if (plan.cutOff[found->pixel])
            throw endsNotJoined();
        return straightNearest(graph, open.pointOf(found->pixel));
    }
    // It may lie just beyond a closed outer wall, or in a ring.
    if (away > 3 * graph.pitch)
        throw endsNotJoined();
    return nearest;
}

/// Adds a dead end from a node by a gap to a point outside, if that is near and in a straight line.
int leadOut(Corridors &graph, const FloorPlan &plan, int node, QPoint point)
{
    const QPoint first = graph[node].at;
    const qreal pitches = spanBetween(first, point) / graph.pitch;
    if (plan.inside.at(point) || pitches < 2 || pitches > 8 || graph[node].next.size() > 3)
        return node;
    const auto along = [&](int step, int steps) {
        return first + (point - first) * (qreal(step) / steps);
    };
    for (int step = 0, steps = 2 * (point - first).manhattanLength(); step < steps; ++step) {
        if (plan.walls.at(along(step, steps)))
            return node;
    }
    for (int step = 1; step <= qRound(pitches); ++step) {
        const int next = graph.add(along(step, qRound(pitches)));
        graph.link(std::exchange(node, next), next);
    }
    return node;
}

std::vector<QPoint> signedGapsOf(const FloorPlan &plan, qreal pitch)
{
    std::vector<QPoint> gaps = plan.gaps;
    std::erase_if(gaps, [&](QPoint gap) {
        return std::ranges::none_of(
            plan.signs, [&](QPoint sign) { return spanBetween(sign, gap) < 3 * pitch; });
    });
    return gaps;
}

std::pair<QPoint, QPoint> shownEndsOf(const Corridors &graph, const FloorPlan &plan)
{
    if (plan.colouredMarks.size() == 2)
        return {plan.colouredMarks[0], plan.colouredMarks[1]};
    const bool mayLackAGap = plan.gaps.size() == 1 || (!plan.isWhole && !plan.gaps.empty());
    for (int at = 0; mayLackAGap && at < plan.cutOff.count(); ++at) {
        if (plan.cutOff[at] && isOnRimOf(plan.inside, at))
            throw endsNotJoined();
    }
    const std::vector<QPoint> signedGaps = signedGapsOf(plan, graph.pitch);
    for (const auto &ends : {plan.gaps, signedGaps.empty() ? plan.dots : signedGaps}) {
        if (ends.size() == 2)
            return {ends[0], ends[1]};
    }
    if (plan.gaps.size() > 2)
        throw brokenOuterWall();
    if (!plan.isWhole)
        throw Refusal(Refusal::tr("The picture is cut into parts, and shows no start or goal."));
    QRect box;
    for (const Corridors::Node &node : graph.nodes)
        box |= QRect(node.at, node.at);
    const auto onFloor = [&](QPoint point) { return graph[straightNearest(graph, point)].at; };
    if (plan.gaps.empty())
        return {onFloor(box.topLeft()), onFloor(box.bottomRight())};
    for (const auto &marks : {plan.colouredMarks, plan.dots}) {
        for (const QPoint mark : marks) {
            if (marks.size() <= 2 && spanBetween(mark, plan.gaps[0]) > 3 * graph.pitch)
                return {plan.gaps[0], mark};
        }
    }
    return {plan.gaps[0], onFloor(box.center())};
}

/// A way that grows much longer when faint lines count as walls, or when narrow places are shut,
/// probably runs through a wall.
void checkForLeaks(const FloorPlan &plan, QPoint start, QPoint goal)
{
    const int pitch = plan.corridor + plan.wall;
    const auto stepsWith = [&](const Plane &walls, int clearance) {
        const Plane shut = Morphology::grown(walls, clearance);
        const Plane open =
            Plane::of(shut.size(), [&](int at) { return plan.floor[at] && !shut[at]; });
        const int last = open.indexOf(goal);
        const auto found = spreadFrom(start, open, [&](int at) { return at == last; });
        return found ? found->steps : 0;
    };
    const int usual = stepsWith(plan.walls, plan.clearance);
    const int strict = std::max(stepsWith(plan.walls, plan.corridor / 4),
                                stepsWith(plan.faintWalls, plan.clearance));
    if (usual > 0 && strict > 1.25 * usual + 2 * pitch)
        throw Refusal(
            Refusal::tr("A wall in the picture is faint or broken, so the way is in doubt."));
}

} // namespace

std::pair<int, int> tracedEndsOf(Corridors &graph, const FloorPlan &plan,
                                 std::optional<QPoint> from, std::optional<QPoint> to)
{
    if (!from || !to) {
        auto [first, second] = shownEndsOf(graph, plan);
        // The end that was not given is the one that is further from the end that was.
        if ((from && spanBetween(*from, second) < spanBetween(*from, first))
            || (to && spanBetween(*to, first) < spanBetween(*to, second))) {
            std::swap(first, second);
        }
        from = from.value_or(first);
        to = to.value_or(second);
    }
    const int start = nodeFor(graph, plan, *from);
    const int goal = nodeFor(graph, plan, *to);
    if (start == goal)
        throw Refusal(Refusal::tr("The start and the goal are at the same place in the picture."));
    checkForLeaks(plan, graph[start].at, graph[goal].at);
    return {leadOut(graph, plan, start, *from), leadOut(graph, plan, goal, *to)};
}
