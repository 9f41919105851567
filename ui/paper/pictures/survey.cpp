#include "ui/paper/pictures/survey.h"

#include "ui/paper/pictures/crossings.h"

#include <QLineF>

#include <bitset>

namespace {

/// Beyond the picture lies paper.
QImage straightened(const QImage &tones, const QTransform &toPixels, QSize size)
{
    QImage straight(size, QImage::Format_Grayscale8);
    const QRectF bounds = tones.rect();
    const uchar *from = tones.constBits();
    const qsizetype stride = tones.bytesPerLine();
    const QTransform &t = toPixels;
    for (int y = 0; y < size.height(); ++y) {
        uchar *to = straight.scanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            // QTransform::map() takes four times as long.
            const QPointF at(x + 0.5, y + 0.5);
            const qreal scale = 1 / (t.m13() * at.x() + t.m23() * at.y() + t.m33());
            const qreal u = (t.m11() * at.x() + t.m21() * at.y() + t.m31()) * scale;
            const qreal v = (t.m12() * at.x() + t.m22() * at.y() + t.m32()) * scale;
            const bool isInside = u >= 0 && v >= 0 && u < bounds.width() && v < bounds.height();
            to[x] = isInside ? from[int(v) * stride + int(u)] : 255;
        }
    }
    return straight;
}

Plane inkIn(const QImage &tones, int threshold)
{
    Plane ink(tones.size());
    for (int y = 0; y < ink.height; ++y) {
        const uchar *line = tones.constScanLine(y);
        std::transform(line, line + ink.width, &ink[ink.indexOf({0, y})],
                       [threshold](uchar tone) { return tone < threshold; });
    }
    return ink;
}

struct EdgeReading
{
    bool isWall;
    bool isSure;
};

/// Looks along the upright edge on that line. A drawn route crosses it, but only a wall covers it.
EdgeReading edgeIn(const QImage &tones, const ToneSplit &split, const Ruling &across, int line,
                   const Ruling &down, int row, QPointF bend)
{
    constexpr int samples = 11;
    const qreal reach = qMax(0.5, 0.22 * across.corridor());
    const qreal middle = across.lines[line] + bend.x();
    const int left = qBound(0, int(middle - reach), tones.width() - 1);
    const int right = qBound(left + 1, int(std::ceil(middle + reach)), tones.width());
    std::bitset<samples> inked;
    std::bitset<samples> tinted;
    for (int i = 0; i < samples; ++i) {
        const int y = int(bend.y() + down.inCorridor(row, 0.74 * (qreal(i) / (samples - 1) - 0.5)));
        const uchar *pixels = tones.constScanLine(qBound(0, y, tones.height() - 1));
        const int darkest = *std::min_element(pixels + left, pixels + right);
        inked[i] = darkest < split.threshold;
        tinted[i] = darkest < (split.threshold + split.paper) / 2;
    }
    if (inked.count() >= samples - 1)
        return {true, tinted.all()};
    // A wall that ends halfway is on some finer lattice.
    const auto isInkedFrom = [&](size_t i) { return inked[i] && inked[i + 1] && inked[i + 2]; };
    const bool hasStub = down.corridor() >= samples && (isInkedFrom(0) || isInkedFrom(samples - 3));
    return {false, !hasStub && inked.count() <= samples - 3 && !tinted.all()};
}

/// Calls `use` with each cell on the rim and the side of it that faces out, clockwise.
void forRim(const Grid &grid, const std::function<void(QPoint, Direction)> &use)
{
    QPoint position;
    for (const Direction side : allDirections) {
        const QPoint step = offsetOf(clockwise(side));
        for (use(position, side); grid.bounds().contains(position + step);)
            use(position += step, side);
    }
}

/// Reads the walls into a survey, and counts what speaks against them.
class WallReader
{
public:
    WallReader(LatticeSurvey &survey, const QImage &tones, const QImage &transposed,
               ToneSplit split)
        : m_survey(survey)
        , m_grid(survey.sketch.grid)
        , m_tones(tones)
        , m_transposed(transposed)
        , m_split(split)
    {
    }

    bool readsSurely()
    {
        if (!readOuterWall())
            return false;
        readInnerWalls();
        findGaps();
        const int cells = m_grid.cellCount();
        std::vector<bool> isReached(m_grid.indexCount());
        const Cell first = m_openings.empty() ? m_grid.cellAt(0, 0) : m_openings[0].first;
        const auto reached =
            int(regionAround(m_grid, first, isReached, [](Cell) { return true; }).size());
        m_survey.isPerfect = reached == cells && m_passages == cells - 1;
        const bool isThick = m_survey.across.wall > 0.3 * m_survey.across.pitch;
        if ((cells >= 64 || (isThick && cells >= 16)) && hasMoat())
            return false;
        if (cells < 16) // A letter or a logo could pass for one.
            return (m_survey.isPerfect || (cells >= 9 && reached == cells)) && m_doubts == 0
                   && !isThick && m_openings.size() == 2;
        if (m_survey.isPerfect)
            return 10 * m_doubts <= cells;
        return m_doubts == 0 && 10 * reached >= 9 * cells && 10 * barePosts() <= cells
               && std::all_of(m_openings.begin(), m_openings.end(),
                              [&](const auto &opening) { return isReached[opening.first]; });
    }

private:
    EdgeReading read(QPoint cell, Direction side)
    {
        const int next = int(side == Direction::Right || side == Direction::Down);
        const Ruling &across = m_survey.across;
        const Ruling &down = m_survey.down;
        const QPointF bend = m_survey.bendAt(cell);
        const EdgeReading edge =
            offsetOf(side).x() != 0
                ? edgeIn(m_tones, m_split, across, cell.x() + next, down, cell.y(), bend)
                : edgeIn(m_transposed, m_split, down, cell.y() + next, across, cell.x(),
                         bend.transposed());
        m_doubts += int(!edge.isSure);
        return edge;
    }

    /// Whether it is whole, but for a few gaps. They must be plain, as nothing else bears them out.
    bool readOuterWall()
    {
        bool areGapsSure = true;
        forRim(m_grid, [&](QPoint cell, Direction side) {
            if (const EdgeReading edge = read(cell, side); !edge.isWall) {
                m_openings.emplace_back(m_grid.cellAt(cell), side);
                areGapsSure = areGapsSure && edge.isSure;
            }
        });
        return areGapsSure
               && std::ssize(m_openings) <= qBound(2, (m_grid.rows() + m_grid.columns()) / 5, 8);
    }

    void readInnerWalls()
    {
        for (int i = 0; i < m_grid.cellCount(); ++i) {
            const QPoint cell(i % m_grid.columns(), i / m_grid.columns());
            for (const Direction side : {Direction::Right, Direction::Down}) {
                if (m_grid.bounds().contains(cell + offsetOf(side)) && !read(cell, side).isWall) {
                    m_grid.open(m_grid.cellAt(cell), side);
                    ++m_passages;
                }
            }
        }
    }

    /// Openings with no wall between them are one gap.
    void findGaps()
    {
        std::vector<bool> isTaken(m_grid.indexCount());
        for (const auto &[cell, side] : m_openings) {
            if (isTaken[cell])
                continue;
            m_survey.gapSides.push_back(side);
            m_survey.sketch.gaps.push_back(
                regionAround(m_grid, cell, isTaken, [this, out = side](Cell next) {
                    return std::count(m_openings.begin(), m_openings.end(), std::pair(next, out))
                           > 0;
                }));
        }
    }

    /// Whether a corridor runs all the way round. Then a border was taken for the outer wall, or
    /// the walls for the corridors.
    bool hasMoat() const
    {
        int barriers = 0;
        forRim(m_grid, [&](QPoint cell, Direction side) {
            const Direction onward = clockwise(side);
            barriers += int(m_grid.bounds().contains(cell + offsetOf(onward))
                            && !m_grid.isOpen(m_grid.cellAt(cell), onward));
        });
        return barriers <= 2;
    }

    /// The crossings that no wall touches. There are many if the lattice is too fine.
    int barePosts() const
    {
        int bare = 0;
        for (int row = 1; row < m_grid.rows(); ++row) {
            for (int column = 1; column < m_grid.columns(); ++column) {
                const Cell before = m_grid.cellAt(row - 1, column - 1);
                const Cell after = m_grid.cellAt(row, column);
                bare += int(m_grid.isOpen(before, Direction::Right)
                            && m_grid.isOpen(before, Direction::Down)
                            && m_grid.isOpen(after, Direction::Left)
                            && m_grid.isOpen(after, Direction::Up));
            }
        }
        return bare;
    }

    LatticeSurvey &m_survey;
    Grid &m_grid;
    const QImage &m_tones;
    const QImage &m_transposed;
    ToneSplit m_split;
    std::vector<std::pair<Cell, Direction>> m_openings;
    int m_passages = 0;
    int m_doubts = 0;
};

} // namespace

std::vector<Cell> regionAround(const Grid &grid, Cell first, std::vector<bool> &isTaken,
                               const std::function<bool(Cell)> &admits)
{
    std::vector<Cell> region{first};
    isTaken[first] = true;
    for (size_t i = 0; i < region.size(); ++i) {
        for (const Direction side : allDirections) {
            const Cell next = grid.neighbour(region[i], side);
            if (grid.isOpen(region[i], side) && !isTaken[next] && admits(next)) {
                isTaken[next] = true;
                region.push_back(next);
            }
        }
    }
    return region;
}

std::optional<LatticeSurvey> surveyOf(const QImage &tones, const ToneSplit &split,
                                      const QPolygonF &frame)
{
    const auto length = [&](int side) {
        return QLineF(frame[side], frame[(side + 1) % 4]).length();
    };
    const QSize size(qRound(qMax(length(0), length(2))), qRound(qMax(length(1), length(3))));
    const int margin = 2 + qMin(size.width(), size.height()) / 60; // For paper that is not flat.
    QPolygonF upright(QRectF(QPointF(margin, margin), size));
    upright.removeLast();
    QTransform toPixels;
    if (!QTransform::quadToQuad(upright, frame, toPixels))
        return std::nullopt;

    const QImage straight = straightened(tones, toPixels, size + QSize(margin, margin) * 2);
    const std::optional<Ruling> across = rulingOf(straight, split.threshold);
    if (!across)
        return std::nullopt;
    const QImage transposed =
        straight.transformed(QTransform().rotate(90)).transformed(QTransform::fromScale(-1, 1));
    const std::optional<Ruling> down = rulingOf(transposed, split.threshold);
    if (!down)
        return std::nullopt;
    LatticeSurvey survey{*across,
                         *down,
                         bendsOf(straight, split.threshold, *across, *down),
                         bendsOf(transposed, split.threshold, *down, *across),
                         toPixels,
                         {Grid(down->cells(), across->cells())}};
    if (!WallReader(survey, straight, transposed, split).readsSurely())
        return std::nullopt;
    // Not what only may be ink, as a bridge casts a shadow.
    refuseCrossings(inkIn(straight, (split.ink + split.paper) / 2), straight.rect(),
                    qMin(across->pitch, down->pitch));
    return survey;
}
