#include "ui/paper/pictures/corridors.h"

#include "ui/paper/pictures/morphology.h"
#include "ui/paper/pictures/tracerefusals.h"

#include <tuple>

namespace {

/// The true distance to a wall, which is more than the plan's where walls slant.
qreal roomAround(const FloorPlan &plan, QPoint at)
{
    const int least = plan.room.at(at);
    int nearest = 2 * least * least;
    for (int ring = least; ring * ring < nearest; ++ring) {
        for (int along = -ring; along <= ring; ++along) {
            for (const QPoint to : {QPoint(along, ring), QPoint(ring, along)}) {
                if (plan.walls.at(at + to) || plan.walls.at(at - to))
                    nearest = std::min(nearest, QPoint::dotProduct(to, to));
            }
        }
    }
    return std::sqrt(nearest);
}

/// A node for each pixel. A corner is cut only where no pixel goes round it, so none has more
/// than four links.
Corridors pixelGraphOf(const Plane &lines)
{
    Corridors pixels;
    std::vector<int> nodeAt(lines.bytes.size());
    for (int at = 0; at < lines.count(); ++at) {
        if (!lines[at])
            continue;
        const int node = nodeAt[size_t(at)] = pixels.add(lines.pointOf(at));
        const auto join = [&](int other) {
            if (lines[other])
                pixels.link(node, nodeAt[size_t(other)]);
        };
        const int above = at - lines.width;
        join(at - 1);
        join(above);
        for (const int aside : {-1, 1}) {
            if (!lines[above] && !lines[at + aside])
                join(above + aside);
        }
    }
    return pixels;
}

qreal corridorPitchOf(const Corridors &pixels, const FloorPlan &plan)
{
    std::vector<qreal> rooms;
    for (int node = 0; node < pixels.count(); node += pixels.count() / 2000 + 1)
        rooms.push_back(roomAround(plan, pixels[node].at));
    const qreal usual = middleValueOf(rooms);
    const auto even = std::ranges::count_if(
        rooms, [&](qreal room) { return room > usual * 0.5 && room < usual * 1.8; });
    if (even * 4 < std::ssize(rooms) * 3)
        throw noCorridors();
    return std::max<qreal>(2 * usual - 1, plan.corridor) + plan.wall;
}

/// From a node, by way of its neighbour, to the next fork or end.
std::vector<int> chainFrom(const Corridors &pixels, int first, int second)
{
    std::vector chain{first, second};
    while (chain.back() != first && pixels[chain.back()].next.size() == 2) {
        const auto &next = pixels[chain.back()].next;
        chain.push_back(next[0] == chain[chain.size() - 2] ? next[1] : next[0]);
    }
    return chain;
}

/// A whisker reaches little beyond the room that its fork already has.
void pruneWhiskers(Corridors &pixels, const FloorPlan &plan)
{
    std::vector<int> doomed;
    for (int tip = 0; tip < pixels.count(); ++tip) {
        if (pixels[tip].next.size() != 1)
            continue;
        const std::vector<int> chain = chainFrom(pixels, tip, pixels[tip].next[0]);
        const QPoint fork = pixels[chain.back()].at;
        const qreal reach = spanBetween(pixels[tip].at, fork) + roomAround(plan, pixels[tip].at)
                            - roomAround(plan, fork);
        const bool isWhisker = reach < 0.4 * pixels.pitch && qreal(chain.size()) < 2 * pixels.pitch;
        for (size_t step = 0; step + 1 < chain.size(); ++step) {
            const bool isInCorner = qreal(step) < pixels.pitch / 2
                                    && plan.room.at(pixels[chain[step]].at) * 3 < plan.corridor;
            if (!isWhisker && !isInCorner)
                break;
            doomed.push_back(chain[step]);
        }
    }
    for (const int node : doomed)
        pixels.isolate(node);
}

/// The points between a line's ends at which to stop: evenly apart, and at its corners.
std::vector<QPoint> stopsAlong(const std::vector<QPoint> &line, const FloorPlan &plan, qreal pitch)
{
    std::vector<qreal> cost(line.size());
    std::vector<size_t> before(line.size());

    std::vector<std::pair<qreal, size_t>> offers;
    for (size_t to = 1; to < line.size(); ++to) {
        offers.clear();
        for (size_t from = to; from-- > 0 && qreal(to - from) < 1.6 * pitch;) {
            const qreal span = spanBetween(line[from], line[to]) / pitch;
            if (span > 1.4)
                break;
            const QPointF astray = line[(from + to) / 2] - QPointF(line[from] + line[to]) / 2;
            const qreal total = cost[from] + (span - 1) * (span - 1) + (span < 0.45 ? 2 : 0)
                                + 8 * QPointF::dotProduct(astray, astray) / (pitch * pitch);
            offers.emplace_back(total, from);
        }
        // Looking is what takes the time, so only the cheapest are looked at.
        auto best = std::ranges::min_element(offers);
        while (best->second + 1 != to && !isInSight(plan, line[best->second], line[to])) {
            offers.erase(best);
            best = std::ranges::min_element(offers);
        }
        std::tie(cost[to], before[to]) = *best;
    }
    std::vector<QPoint> stops;
    for (size_t at = before.back(); at > 0; at = before[at])
        stops.push_back(line[at]);
    std::ranges::reverse(stops);
    return stops;
}

Corridors spacedOut(const Corridors &pixels, const FloorPlan &plan)
{
    Corridors spaced{{}, pixels.pitch};
    std::vector<int> nodeOf(pixels.nodes.size(), -1);
    const auto nodeFor = [&](int pixel) {
        int &node = nodeOf[size_t(pixel)];
        return node < 0 ? node = spaced.add(pixels[pixel].at) : node;
    };
    for (int first = 0; first < pixels.count(); ++first) {
        if (pixels[first].next.size() == 2)
            continue;
        for (const int second : pixels[first].next) {
            const std::vector<int> chain = chainFrom(pixels, first, second);
            // Each chain is met from both of its ends.
            if (std::pair(first, second) > std::pair(chain.back(), chain[chain.size() - 2]))
                continue;
            std::vector<QPoint> line(chain.size());
            std::ranges::transform(chain, line.begin(), [&](int at) { return pixels[at].at; });
            int last = nodeFor(first);
            for (const QPoint stop : stopsAlong(line, plan, pixels.pitch)) {
                const int node = spaced.add(stop);
                spaced.link(std::exchange(last, node), node);
            }
            spaced.link(last, nodeFor(chain.back()));
        }
    }
    return spaced;
}

bool seesAll(const Corridors &graph, const FloorPlan &plan, QPoint at, const auto &nodes)
{
    return std::ranges::all_of(nodes,
                               [&](int node) { return isInSight(plan, at, graph[node].at); });
}

/// Makes one node of two that are close, if it can take the links of both.
bool mergeIfClose(Corridors &graph, const FloorPlan &plan, int kept, int other)
{
    const QPoint a = graph[kept].at;
    const QPoint b = graph[other].at;
    if (spanBetween(a, b) >= 0.45 * graph.pitch)
        return false;
    QVarLengthArray<int, 8> around;
    for (const int end : {kept, other}) {
        for (const int node : graph[end].next) {
            if (node != kept && node != other && !around.contains(node))
                around.append(node);
        }
    }
    for (const QPoint at : {graph[other].next.size() == 1 ? a : (a + b) / 2, a, b}) {
        if (around.size() > 4 || !seesAll(graph, plan, at, around))
            continue;
        graph.isolate(other);
        graph[kept].at = at;
        for (const int node : around)
            graph.link(kept, node);
        return true;
    }
    return false;
}

/// How far a node's links would be too short, too long or too alike in direction, were it there.
qreal strainOf(const Corridors &graph, int node, QPoint at)
{
    qreal strain = 0;
    for (const int next : graph[node].next) {
        const QPoint there = graph[next].at;
        const qreal span = spanBetween(at, there) / graph.pitch;
        strain += 3 * std::max({0.0, 0.45 - span, span - 1.45});
        const auto addAngle = [&](QPoint a, QPoint b) {
            const qreal lengths = spanBetween(a, {}) * spanBetween(b, {});
            strain += lengths > 0 ? std::max(0.0, QPoint::dotProduct(a, b) / lengths - 0.6) : 1;
        };
        for (const int other : graph[node].next) {
            if (other < next)
                addAngle(there - at, graph[other].at - at);
        }
        for (const int other : graph[next].next) {
            if (other != node)
                addAngle(at - there, graph[other].at - there);
        }
    }
    return strain;
}

void ease(Corridors &graph, const FloorPlan &plan, int node)
{
    const QPoint home = graph[node].at;
    qreal least = strainOf(graph, node, home);
    for (int reach = 1; reach <= graph.pitch / 4 + 1 && least > 0; ++reach) {
        for (int way = 0; way < 9; ++way) {
            const QPoint at = home + QPoint(way % 3 - 1, way / 3 - 1) * reach;
            const qreal strain = strainOf(graph, node, at);
            if (strain < least && plan.floor.at(at) && seesAll(graph, plan, at, graph[node].next)) {
                least = strain;
                graph[node].at = at;
            }
        }
    }
}

} // namespace

int Corridors::add(QPoint at)
{
    nodes.push_back({at, {}});
    return count() - 1;
}

void Corridors::link(int a, int b)
{
    if (a != b && !(*this)[a].next.contains(b)) {
        (*this)[a].next.append(b);
        (*this)[b].next.append(a);
    }
}

void Corridors::isolate(int node)
{
    for (const int next : std::exchange((*this)[node].next, {}))
        (*this)[next].next.removeAll(node);
}

void Corridors::compact()
{
    std::vector<int> numbers;
    numbers.reserve(nodes.size());
    for (int kept = 0; const Node &node : nodes)
        numbers.push_back(node.next.isEmpty() ? -1 : kept++);
    std::erase_if(nodes, [](const Node &node) { return node.next.isEmpty(); });
    for (Node &node : nodes) {
        for (int &next : node.next)
            next = numbers[size_t(next)];
    }
}

bool isInSight(const FloorPlan &plan, QPoint a, QPoint b)
{
    const int steps = 2 * (b - a).manhattanLength();
    for (int step = 1; step < steps; ++step) {
        const int at = plan.walls.indexOf(a + (b - a) * (qreal(step) / steps));
        if (plan.walls[at] || !plan.inside[at] || plan.room[at] < plan.clearance)
            return false;
    }
    return true;
}

Corridors corridorsOf(const FloorPlan &plan, Progress &progress)
{
    Corridors pixels = pixelGraphOf(Morphology::thinned(plan.floor));
    progress.report(7, 10);
    pixels.pitch = corridorPitchOf(pixels, plan);
    pruneWhiskers(pixels, plan);
    Corridors graph = spacedOut(pixels, plan);
    progress.report(8, 10);
    for (int node = 0; node < graph.count(); ++node) {
        for (int link = 0; link < graph[node].next.size(); ++link) {
            if (mergeIfClose(graph, plan, node, graph[node].next[link]))
                link = -1;
        }
    }
    graph.compact();
    for (int round = 0; round < 4; ++round) {
        for (int node = 0; node < graph.count(); ++node)
            ease(graph, plan, node);
    }
    return graph;
}
