#include "ui/render/dressing.h"

#include <QtMath>

namespace {

/// Numbers from 0 to 1 that are always the same for one place and one purpose.
class PlaceDice
{
public:
    PlaceDice(QPointF place, qreal purpose)
        : m_state(quint32(qRound(place.x() * 61)) * 0x9e3779b1U
                  ^ quint32(qRound(place.y() * 61)) * 0x85ebca77U ^ quint32(purpose * 7919))
    {
    }

    qreal roll()
    {
        quint32 bits = m_state += 0x6d2b79f5U;
        bits = (bits ^ bits >> 16) * 0x7feb352dU;
        bits = (bits ^ bits >> 15) * 0x846ca68bU;
        return (bits >> 16) / 65536.0;
    }

    QPointF stray(qreal furthest) { return QPointF{2 * roll() - 1, 2 * roll() - 1} * furthest; }

private:
    quint32 m_state;
};

/// Set in the middle of a pixel, with arms in quarter pixels, it is crisp and shares its stamp.
void addDab(Canvas &canvas, QPointF centre, QPointF arm, qreal width, qreal blur)
{
    constexpr qreal thinnestPixels = 1.35;
    const qreal scale = canvas.scale();
    centre = QPointF(qFloor(centre.x() * scale) + 0.5, qFloor(centre.y() * scale) + 0.5) / scale;
    arm = QPointF((arm * scale * 4).toPoint()) / (scale * 4);
    canvas.add({centre - arm, centre + arm}, qMax(width, thinnestPixels / scale), blur);
}

} // namespace

Dressing::Dressing(const WorldLook &world, Theme::Scheme scheme, qreal wallWidth, bool isForRibbons,
                   int smallestDetailedCell)
    : m_world(world)
    , m_scheme(scheme)
    , m_wallWidth(wallWidth)
    , m_isForRibbons(isForRibbons)
    , m_smallestDetailedCell(smallestDetailedCell)
{
}

void Dressing::layWalls(Canvas &canvas, const std::vector<Stroke> &walls) const
{
    for (const WallCoat &coat : m_world.coats)
        lay(canvas, coat, walls);
}

void Dressing::layWallsAgain(Canvas &canvas, const std::vector<Stroke> &walls) const
{
    for (const WallCoat &coat : m_world.coats) {
        if (coat.blur == 0 || coat.width <= 1)
            lay(canvas, coat, walls);
    }
}

void Dressing::lay(Canvas &canvas, const WallCoat &coat, const std::vector<Stroke> &walls) const
{
    const qreal scale = canvas.scale();
    const qreal wallPixels = m_wallWidth * scale;
    if (coat.pattern) {
        if (m_isForRibbons || !showsDetailAt(scale))
            return;
        for (const Stroke &wall : walls) {
            if (canvas.isNear(wall, (1 + coat.width / 2) * m_wallWidth))
                addPattern(canvas, coat, wall);
        }
    } else if (const int pixels = qRound(coat.width * wallPixels); pixels > 0) {
        // In whole pixels, with both edges of a square's wall between two of them.
        const QPointF shift =
            (QPointF((coat.shift * wallPixels).toPoint()) - QPointF(0.5, 0.5) * (pixels % 2))
            / scale;
        for (const Stroke &wall : walls) {
            if (const Stroke line = wall.shifted(shift); canvas.isNear(line, pixels / scale / 2))
                canvas.add(line, pixels / scale, coat.blur * m_wallWidth);
        }
    }
    canvas.ink(coat.colour.in(m_scheme));
}

void Dressing::addPattern(Canvas &canvas, const WallCoat &coat, const Stroke &wall) const
{
    const WallPattern &pattern = *coat.pattern;
    const auto add = [&](QPointF centre, QPointF arm) {
        addDab(canvas, centre + coat.shift * m_wallWidth, arm, coat.width * m_wallWidth,
               coat.blur * m_wallWidth);
    };
    if (pattern.spacing == 0) {
        for (const QPointF corner : {wall.from, wall.to}) {
            if (PlaceDice(corner, 0).roll() < pattern.share)
                add(corner, {});
        }
        return;
    }

    // An even number, so that left and right still take turns from one wall to the next.
    const qreal length = QLineF(wall.from, wall.to).length();
    const int count = 2 * qRound(length / (2 * pattern.spacing * m_wallWidth));
    QPointF from = wall.from;
    for (int index = 0; index < count; ++index) {
        const QPointF to = wall.pointAt((index + 1.0) / count);
        const QPointF along = (to - from) * (count * m_wallWidth / length);
        const QPointF across = QPointF(along.y(), -along.x()) * (index % 2 == 0 ? 1 : -1);
        const QPointF middle = (std::exchange(from, to) + to) / 2;
        PlaceDice dice(middle, coat.width);
        if (dice.roll() >= pattern.share)
            continue;
        const qreal turn =
            qDegreesToRadians(pattern.scatter > 0 ? 45 * int(4 * dice.roll()) : pattern.turn);
        add(middle + across * pattern.stagger + dice.stray(pattern.scatter * m_wallWidth),
            (along * std::cos(turn) + across * std::sin(turn)) * (pattern.length / 2));
    }
}

void Dressing::strewSpecks(Canvas &canvas, const std::vector<QPointF> &centres) const
{
    constexpr qreal furthest = 0.38;
    int kind = 0;
    for (const Specks &specks : m_world.specks) {
        ++kind;
        for (const QPointF centre : centres) {
            PlaceDice dice(centre, kind);
            for (int count = int(specks.perCell + dice.roll()); count > 0; --count)
                addDab(canvas, centre + dice.stray(furthest), {}, specks.width, specks.blur);
        }
        canvas.ink(specks.colour.in(m_scheme));
    }
}

std::optional<QColor> Dressing::tintAt(QPointF centre, bool isSquare) const
{
    const QColor floor = m_world.floor.in(m_scheme);
    const qreal share = m_world.isChequered && isSquare
                            ? (qFloor(centre.x()) + qFloor(centre.y())) % 2
                            : 1.5 * PlaceDice(centre, 0).roll() - 0.5;
    const QColor tint = mix(floor, m_world.tint.in(m_scheme), qMax(share, 0.0));
    return tint == floor ? std::nullopt : std::optional(tint);
}
