#include "ui/paper/pictures/blocks.h"

#include "ui/paper/pictures.h"
#include "ui/paper/pictures/hue.h"

#include <numeric>
#include <span>

namespace {

/// Tells dark from light halfway between a picture's own tones, as red ink is 130 in Grayscale8.
struct IsDark
{
    bool operator()(uchar grey) const { return grey < threshold; }
    bool isUnsure(uchar grey) const { return 4 * qAbs(grey - threshold) < contrast; }

    int threshold;
    int contrast;
};

IsDark darknessIn(const QImage &grey)
{
    constexpr int leastContrast = 32;
    uchar darkest = 255;
    uchar lightest = 0;
    for (int y = 0; y < grey.height(); ++y) {
        for (const uchar tone : std::span(grey.constScanLine(y), grey.width())) {
            darkest = qMin(darkest, tone);
            lightest = qMax(lightest, tone);
        }
    }
    if (lightest - darkest < leastContrast)
        throw Refusal(Sketch::noWalls());
    return {(darkest + lightest + 1) / 2, lightest - darkest};
}

/// How far in the first dark pixel lies, at each place along that side of the area, clockwise.
std::vector<int> depthsAlong(const QImage &grey, const QRect &area, IsDark isDark, Direction side)
{
    const QPoint inwards = -offsetOf(side);
    const QPoint onwards = offsetOf(clockwise(side));
    const QPoint corner((inwards + onwards).x() > 0 ? area.left() : area.right(),
                        (inwards + onwards).y() > 0 ? area.top() : area.bottom());
    std::vector<int> depths;
    for (QPoint edge = corner; area.contains(edge); edge += onwards) {
        QPoint at = edge;
        while (area.contains(at) && !isDark(grey.constScanLine(at.y())[at.x()]))
            at += inwards;
        depths.push_back((at - edge).manhattanLength());
    }
    return depths;
}

bool isWalledIn(const QImage &grey, const QRect &area, IsDark isDark)
{
    qsizetype wall = 0;
    for (const Direction side : allDirections)
        wall += std::ranges::count(depthsAlong(grey, area, isDark, side), 0);
    const int rim = 2 * (area.width() + area.height());
    return qMin(area.width(), area.height()) >= 5 && 6 * wall >= 5 * rim;
}

/// Whether the outer wall leans one way all round, in steps of a pixel. Each step then runs through
/// the maze, and breaks its walls.
bool isTurned(const QImage &grey, const QRect &area, IsDark isDark)
{
    int lean = 0;
    for (const Direction side : allDirections) {
        const std::vector<int> depths = depthsAlong(grey, area, isDark, side);
        int steps = 0;
        int level = 0;
        for (size_t i = 2; i + 1 < depths.size(); ++i) {
            const int rise = depths[i] - depths[i - 1];
            level += int(rise == 0);
            if (qAbs(rise) == 1 && depths[i - 2] == depths[i - 1] && depths[i] == depths[i + 1])
                steps += rise;
        }
        if (2 * level + 3 >= std::ssize(depths))
            lean += qBound(-1, steps, 1);
    }
    return qAbs(lean) >= 3;
}

/// The picture without a light margin that is no part of the maze: one that goes all the way round,
/// or lies beyond an outer wall.
QRect withoutMargin(const QImage &grey, IsDark isDark)
{
    QRect dark;
    for (int y = 0; y < grey.height(); ++y) {
        const uchar *line = grey.constScanLine(y);
        const uchar *end = line + grey.width();
        if (const uchar *first = std::find_if(line, end, isDark); first != end) {
            const uchar *last =
                std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), isDark)
                    .base();
            dark |= QRect(int(first - line), y, int(last - first), 1);
        }
    }
    const bool isMost = 2 * dark.width() > grey.width() && 2 * dark.height() > grey.height();
    return grey.rect().contains(dark, true) || (isMost && isWalledIn(grey, dark, isDark))
               ? dark
               : grey.rect();
}

/// Where, along one side of a picture, dark and light change anywhere across it.
struct Edges
{
    /// The largest step that all of them fall on.
    int commonStep() const
    {
        int step = int(isAt.size());
        for (int place = 0; place < std::ssize(isAt); ++place)
            step = isAt[place] ? std::gcd(step, place) : step;
        return step;
    }

    /// Whether a wall and a corridor together always take the same room, and more than two blocks.
    /// So it is with thin walls, and with blocks that were scaled by a fraction.
    bool repeatBeyond(int block) const
    {
        QList<int> places;
        for (int place = 0; place < std::ssize(isAt); ++place) {
            if (isAt[place])
                places << place / block;
        }
        QList<int> periods;
        for (int i = 2; i < places.size(); ++i)
            periods << places[i] - places[i - 2];
        const auto [least, most] = std::minmax_element(periods.begin(), periods.end());
        return periods.size() >= 2 && *least > 2 && *most - *least <= int(periods.size() > 4);
    }

    std::vector<uchar> isAt;
};

/// The edges across and the edges down.
std::array<Edges, 2> edgesIn(const QImage &grey, const QRect &area, IsDark isDark)
{
    std::vector<uchar> across(area.width());
    std::vector<uchar> down(area.height());
    for (int y = 0; y < area.height(); ++y) {
        const uchar *line = grey.constScanLine(area.top() + y) + area.left();
        const uchar *above = y > 0 ? line - grey.bytesPerLine() : line;
        for (int x = 1; x < area.width(); ++x)
            across[x] |= uchar(isDark(line[x]) != isDark(line[x - 1]));
        down[y] = !std::equal(line, line + area.width(), above,
                              [isDark](uchar a, uchar b) { return isDark(a) == isDark(b); });
    }
    return {Edges{across}, Edges{down}};
}

/// Whether a fair part of the floor lies between walls that are one cell apart. In a drawing that
/// is read pixel by pixel next to none does. A grid too coarse to be a drawing may be rooms
/// with a door, and a tiny one anything.
bool hasCorridors(const Grid &grid)
{
    constexpr int longestTinySide = 12;
    constexpr int longestCoarseSide = 64;
    qsizetype floor = 0;
    qsizetype narrow = 0;
    for (int row = 0; row < grid.rows(); ++row) {
        for (Cell cell = grid.cellAt(row, 0), end = cell + grid.columns(); cell != end; ++cell) {
            const auto isWalled = [&](Direction side) {
                return int(grid.isSolid(grid.neighbour(cell, side)))
                       & int(grid.isSolid(grid.neighbour(cell, opposite(side))));
            };
            const int isFloor = int(!grid.isSolid(cell));
            floor += isFloor;
            narrow += isFloor & (isWalled(Direction::Up) | isWalled(Direction::Left));
        }
    }
    const int side = qMax(grid.rows(), grid.columns());
    const qsizetype needed =
        side > longestCoarseSide ? floor / 20 + 1 : int(side > longestTinySide);
    return floor >= 2 && narrow >= needed;
}

int colourDistance(QRgb a, QRgb b)
{
    return std::max(
        {qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))});
}

struct OddBlock
{
    Cell cell;
    QRgb colour;
};

/// The blocks whose middle is far from the colour of the first wall or the first floor, or of
/// the first without a hue. It stops once there are more than a maze has ends.
QList<OddBlock> oddBlocks(const QImage &picture, const QRect &area, int block, const Grid &grid,
                          bool ignoresHues)
{
    constexpr int tolerance = 72;
    std::array<std::optional<QRgb>, 2> firstOfKind;
    QList<OddBlock> odd;
    for (int row = 0; picture.depth() > 1 && row < grid.rows() && odd.size() <= 2; ++row) {
        const QImage line = onWhite(picture.copy(area.left(), area.top() + row * block + block / 2,
                                                 area.width(), 1))
                                .convertToFormat(QImage::Format_RGB32);
        const auto *pixels = reinterpret_cast<const QRgb *>(line.constBits());
        for (int column = 0; column < grid.columns(); ++column) {
            const QRgb colour = pixels[column * block + block / 2];
            const Cell cell = grid.cellAt(row, column);
            std::optional<QRgb> &first = firstOfKind[grid.isSolid(cell)];
            if (!first && (!ignoresHues || hueOf(colour) == Hue::None))
                first = colour;
            if (!first || (colour != *first && colourDistance(colour, *first) > tolerance))
                odd.append({cell, colour});
        }
    }
    return odd;
}

/// Throws Refusal unless the blocks are two, in colours that say which is the start.
void markEnds(Sketch &sketch, QList<OddBlock> ends)
{
    std::sort(ends.begin(), ends.end(), [](const OddBlock &a, const OddBlock &b) {
        return startsBefore(hueOf(a.colour), hueOf(b.colour));
    });
    if (ends.size() != 2 || hueOf(ends[0].colour) == Hue::None
        || hueOf(ends[0].colour) == hueOf(ends[1].colour)) {
        throw Refusal(Refusal::tr("The picture has more than one colour of wall or floor, and "
                                  "Meander cannot tell what the others mean."));
    }
    for (const OddBlock &end : std::as_const(ends)) {
        sketch.grid.bytes()[end.cell] = 0;
        sketch.addMark(sketch.marks.empty() ? 'S' : 'G', end.cell, 0);
    }
}

} // namespace

Sketch readBlockPicture(const QImage &picture, QTransform *toPixels)
{
    const QImage grey = greyOf(picture);
    const IsDark isDark = darknessIn(grey);
    const QRect area = withoutMargin(grey, isDark);
    const auto [across, down] = edgesIn(grey, area, isDark);
    const int block = std::gcd(across.commonStep(), down.commonStep());
    Sketch sketch = Sketch::blank(area.height() / block, area.width() / block);

    int unsure = 0;
    for (int row = 0; row < sketch.grid.rows(); ++row) {
        const uchar *pixel = grey.constScanLine(area.top() + row * block) + area.left();
        quint8 *cell = sketch.grid.bytes() + sketch.grid.cellAt(row, 0);
        for (int column = 0; column < sketch.grid.columns(); ++column) {
            const uchar tone = pixel[qsizetype(column) * block];
            cell[column] = isDark(tone) ? Grid::solidBit : 0;
            unsure += int(isDark.isUnsure(tone));
        }
    }
    const bool isSmeared = unsure > 2 + sketch.grid.cellCount() / 4;
    if (isSmeared || (across.repeatBeyond(block) && down.repeatBeyond(block))
        || !hasCorridors(sketch.grid) || isTurned(grey, area, isDark)) {
        throw Refusal(
            Refusal::tr("The picture is not made of dark blocks on light, all of one size."));
    }
    if (!oddBlocks(picture, area, block, sketch.grid, false).isEmpty())
        markEnds(sketch, oddBlocks(picture, area, block, sketch.grid, true));
    sketch.finishAsBlocks();
    if (toPixels)
        *toPixels = QTransform(block, 0, 0, block, area.left(), area.top());
    return sketch;
}
