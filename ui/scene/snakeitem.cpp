#include "ui/scene/snakeitem.h"

#include "ui/scene/pieces.h"

namespace {

constexpr int headCells = 2;
constexpr int taperCells = 3;

} // namespace

SnakeItem::SnakeItem(const Round &round, int player, const QColor &colour)
    : CellItem(round.grid().bounds())
    , m_round(round)
    , m_player(player)
    , m_colour(colour)
    , m_tube({{rimOf(colour), 0.76}, {colour, 0.62}, {mix(colour, Qt::white, 0.22), 0.2}})
    , m_facing(snake().facing())
{
}

void SnakeItem::glide(qreal phase, int steps)
{
    if (steps == 0 && phase == m_phase && snake().facing() == m_facing)
        return;
    m_phase = phase;
    m_facing = snake().facing();

    const std::array before =
        std::exchange(m_ends, {boundsOf(0, headCells), boundsOf(firstTailIndex(), cellCount())});
    if (steps > 1)
        return update();
    for (size_t end = 0; end < m_ends.size(); ++end)
        repaintCells(before[end] | m_ends[end]);
}

int SnakeItem::firstTailIndex() const
{
    return qMax(headCells, snake().length() - 1 - taperCells);
}

QRect SnakeItem::boundsOf(int first, int last) const
{
    QRect bounds;
    for (int index = first; index < qMin(last, cellCount()); ++index)
        bounds |= QRect(m_round.grid().position(cellAt(index)), QSize(1, 1));
    return bounds;
}

QPointF SnakeItem::pointFrom(int index, qreal place) const
{
    const QPointF middle = centreOf(m_round.grid().position(cellAt(index)));
    if (place == index)
        return middle;
    const Direction way =
        m_round.wayBetween(cellAt(index), cellAt(place < index ? index - 1 : index + 1));
    return middle + QPointF(offsetOf(way)) * std::abs(place - index);
}

qreal SnakeItem::girthAt(qreal place) const
{
    const qreal taper = qBound(1.0, tailPlace() - headPlace(), qreal(taperCells));
    const qreal slimness = 1 - qMin((tailPlace() - place) / taper, 1.0);
    return 1 - 0.6 * slimness * slimness;
}

void SnakeItem::paintEnd(QPainter &painter, int first, int last, const Tube::Coat &coat) const
{
    const auto radiusAt = [&](qreal place) { return coat.width / 2 * girthAt(place); };
    for (int half = 2 * first; half < 2 * qMin(last, cellCount()); ++half) {
        const int index = half / 2;
        const qreal from = qMax(0.5 * (half - 1), headPlace());
        const qreal to = qMin(0.5 * half, tailPlace());
        if (from >= to)
            continue;
        const QLineF spine(pointFrom(index, from), pointFrom(index, to));
        const QPointF across = QPointF(spine.dy(), -spine.dx()) / (to - from);
        const std::array corners{
            spine.p1() + across * radiusAt(from), spine.p2() + across * radiusAt(to),
            spine.p2() - across * radiusAt(to), spine.p1() - across * radiusAt(from)};
        paintDisc(painter, spine.p2(), radiusAt(to), coat.colour);
        painter.drawConvexPolygon(corners.data(), int(corners.size()));
        if (index == first && half % 2 == 0)
            paintDisc(painter, spine.p1(), radiusAt(from), coat.colour);
    }
}

void SnakeItem::paintCells(QPainter &painter, const QRect &area)
{
    const int tailIndex = firstTailIndex();
    const bool showsHead = area.intersects(boundsOf(0, headCells));
    const bool showsTail = area.intersects(boundsOf(tailIndex, cellCount()));
    for (const Tube::Coat &coat : m_tube.coats()) {
        if (showsTail)
            paintEnd(painter, tailIndex, cellCount(), coat);
        if (showsHead)
            paintEnd(painter, 0, headCells, coat);
    }

    {
        const PixelSpace pixels(painter);
        forEachCell(area, [&](QPoint position) {
            const Cell cell = m_round.grid().cellAt(position);
            const Segment segment = m_round.segmentAt(cell);
            if (segment.player != m_player || segment.index < headCells
                || segment.index >= tailIndex)
                return;
            m_tube.paint(pixels, position,
                         bitOf(m_round.wayBetween(cell, cellAt(segment.index - 1)))
                             | bitOf(m_round.wayBetween(cell, cellAt(segment.index + 1))));
        });
    }

    if (showsHead) {
        const Placement head(painter, headPosition());
        paintSnakeHead(painter, m_colour, snake().crashed ? snake().heading : snake().facing(),
                       snake().crashed);
    }
}
