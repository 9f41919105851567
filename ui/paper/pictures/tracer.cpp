#include "ui/paper/pictures/tracer.h"

#include "ui/paper/pictures.h"
#include "ui/paper/pictures/tracedends.h"
#include "ui/paper/pictures/tracerefusals.h"

namespace {

/// Opaque, small enough to be quick, and large enough for a corridor to have a middle.
QImage tracingCopyOf(const QImage &picture)
{
    constexpr qreal mostPixels = 4e6;
    constexpr qreal fewPixels = 3e5;
    constexpr int shortestSide = 16;
    const qreal pixels = qreal(picture.width()) * picture.height();
    const qreal zoom = pixels < fewPixels ? std::min(4.0, std::ceil(std::sqrt(fewPixels / pixels)))
                                          : std::min(1.0, std::sqrt(mostPixels / pixels));
    const QSize size = picture.size() * zoom;
    if (std::min(size.width(), size.height()) < shortestSide)
        throw noCorridors();
    QImage copy = onWhite(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
                      .convertToFormat(QImage::Format_RGB32);
    if (copy.isNull())
        throw std::bad_alloc();
    return copy;
}

/// Letters and patterns leave room between them too, but with a loop at every turn.
void checkIsMaze(const Corridors &graph, const Viewing &viewing)
{
    if (graph.count() > TracedMaze::mostNodes)
        throw tooFineToTrace();
    qsizetype linkEnds = 0;
    for (const Corridors::Node &node : graph.nodes)
        linkEnds += node.next.size();
    const qsizetype loops = linkEnds / 2 - graph.count() + 1;
    // If the grey that was skipped was a wall, it has left a loop.
    if (graph.count() < 16 || loops > (viewing.skipsGrey ? 0 : graph.count() / 7))
        throw noCorridors();
}

/// Walls that are taken for corridors fall into parts, so a maze in one piece is preferred. If no
/// viewing gives a maze, the refusal is that of the likeliest.
std::pair<FloorPlan, Corridors> mazeDrawnIn(const QImage &picture, qreal leastPitch,
                                            Progress &progress)
{
    std::optional<std::pair<FloorPlan, Corridors>> inParts;
    std::vector<Refusal> refusals;
    for (const Viewing &viewing : viewingsOf(picture)) {
        try {
            progress.report(2, 10);
            FloorPlan plan = floorPlanOf(inkingOf(picture, viewing), leastPitch, progress);
            progress.report(6, 10);
            Corridors graph = corridorsOf(plan, progress);
            checkIsMaze(graph, viewing);
            if (plan.isWhole)
                return {std::move(plan), std::move(graph)};
            if (!inParts && refusals.empty() && !viewing.skipsGrey)
                inParts.emplace(std::move(plan), std::move(graph));
        } catch (const Refusal &refusal) {
            refusals.push_back(refusal);
        }
    }
    if (!inParts)
        throw Refusal(refusals.front());
    return std::move(*inParts);
}

} // namespace

TracedMaze traceMaze(const QImage &picture, std::optional<QPointF> from, std::optional<QPointF> to,
                     Progress &progress)
{
    const QImage copy = tracingCopyOf(picture);
    progress.report(1, 10);
    // Enlarging makes nothing of a wall and a corridor that have run together in fewer pixels.
    constexpr qreal leastPitch = 3;
    auto drawn = mazeDrawnIn(copy, leastPitch * copy.width() / picture.width(), progress);
    const FloorPlan &plan = drawn.first;
    Corridors &graph = drawn.second;
    progress.report(9, 10);

    const auto zoom = QTransform::fromScale(qreal(picture.width()) / copy.width(),
                                            qreal(picture.height()) / copy.height());
    const auto onPlan = [&](std::optional<QPointF> point) {
        return point ? std::optional(plan.fromPicture(zoom.inverted().map(*point))) : std::nullopt;
    };
    TracedMaze maze;
    std::tie(maze.start, maze.goal) = tracedEndsOf(graph, plan, onPlan(from), onPlan(to));
    maze.spacing = graph.pitch * plan.scale * zoom.m11();
    for (int node = 0; node < graph.count(); ++node) {
        maze.nodes.append(zoom.map(plan.toPicture(graph[node].at)));
        for (const int next : graph[node].next) {
            if (node < next)
                maze.links.append({node, next});
        }
    }
    return maze;
}
