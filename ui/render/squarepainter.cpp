#include "ui/render/squarepainter.h"

#include "ui/render/pixelspace.h"

#include <QPainterPath>

namespace {

/// A screen or a picture at whole pixels a cell, as against vector art or a printer.
bool hasPixels(const QPainter &painter)
{
    const qreal scale = PixelSpace::cellPixels(painter);
    return isRaster(painter) && std::abs(scale - std::round(scale)) < 1e-6;
}

QImage disc(int diameter, const QColor &colour)
{
    QImage image(diameter, diameter, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(image.rect());
    return image;
}

} // namespace

SquarePainter::SquarePainter(const Grid &grid, const BoardStyle &style)
    : m_grid(grid)
    , m_style(style)
    , m_farView(grid, style)
{
}

bool SquarePainter::isFarOut(const QPainter &painter) const
{
    return PixelSpace::cellPixels(painter) < detailedCellPixels && !m_style.chequer.isValid()
           && !m_style.forPaper;
}

QList<QRect> SquarePainter::solidsIn(const QRect &area) const
{
    QList<QRect> runs;
    forEachCell(area, [&](QPoint cell) {
        if (!m_grid.isSolid(m_grid.cellAt(cell)))
            return;
        if (!runs.isEmpty() && runs.last().topRight() + QPoint(1, 0) == cell)
            runs.last().setRight(cell.x());
        else
            runs << QRect(cell, cell);
    });
    return runs;
}

void SquarePainter::paintFloor(QPainter &painter, const QRect &area)
{
    if (isFarOut(painter))
        return; // The far view brings its own.
    if (m_style.forPaper && !hasPixels(painter)) {
        QPainterPath solids;
        for (const QRect &run : m_style.solid == m_style.floor ? QList<QRect>() : solidsIn(area))
            solids.addRect(run);
        if (!solids.isEmpty())
            painter.fillPath(solids, m_style.solid);
        return;
    }

    const PixelSpace pixels(painter);
    painter.fillRect(pixels.map(area), m_style.floor);

    forEachCell(m_style.chequer.isValid() ? area : QRect(), [&](QPoint cell) {
        if ((cell.x() + cell.y()) % 2 == 1)
            painter.fillRect(pixels.map(cell), m_style.chequer);
    });
    for (const QRect &run : solidsIn(area))
        painter.fillRect(pixels.map(run), m_style.solid);
}

void SquarePainter::paintWalls(QPainter &painter, const QRect &area)
{
    if (isFarOut(painter))
        return m_farView.paint(painter, area);

    // A cell owns its top and left walls, and half of each lies in the cell beyond.
    const QRect owners = (area + QMargins(1, 1, 1, 1)) & m_grid.bounds();
    QList<QLine> runs;
    for (int row = qMax(area.top(), 1); row <= owners.bottom(); ++row)
        addRuns(runs, Direction::Up, row, owners);
    for (int column = qMax(area.left(), 1); column <= owners.right(); ++column)
        addRuns(runs, Direction::Left, column, owners);
    stroke(painter, runs, m_style.wallWidth);
}

void SquarePainter::paintBorder(QPainter &painter, const QRect &area)
{
    QList<QLine> runs;
    for (const int row : {0, m_grid.rows()})
        addRuns(runs, Direction::Up, row, area);
    for (const int column : {0, m_grid.columns()})
        addRuns(runs, Direction::Left, column, area);
    stroke(painter, runs, m_style.borderWidth);
}

void SquarePainter::addRuns(QList<QLine> &runs, Direction side, int line, const QRect &area) const
{
    const bool across = side == Direction::Up;
    const Direction along = across ? Direction::Right : Direction::Down;
    const QPoint first = across ? QPoint(area.left(), line) : QPoint(line, area.top());
    const int length = across ? area.width() : area.height();
    const auto post = [&](int index) { return first + offsetOf(along) * index; };

    int runStart = 0;
    Cell cell = m_grid.cellAt(first);
    for (int i = 0; i <= length; ++i, cell = m_grid.neighbour(cell, along)) {
        if (i < length && m_grid.hasWall(cell, side))
            continue;
        if (i > runStart)
            runs.append({post(runStart), post(i)});
        runStart = i + 1;
    }
}

void SquarePainter::stroke(QPainter &painter, const QList<QLine> &runs, qreal width)
{
    if (m_style.forPaper && !hasPixels(painter)) {
        QPainterPath path;
        for (const QLine &run : runs) {
            path.moveTo(run.p1());
            path.lineTo(run.p2());
        }
        return painter.strokePath(path, QPen(m_style.wall, width, Qt::SolidLine, Qt::RoundCap));
    }

    const qreal scale = PixelSpace::cellPixels(painter);
    const int thickness = wallPixels(width, scale);
    const QPoint inset(thickness / 2, thickness / 2);

    // Rectangles with a stamped disc at each end: many times quicker than a round-capped pen.
    const bool rounded = thickness >= 3;
    if (rounded && !m_roundEnds.contains(thickness))
        m_roundEnds.insert(thickness, disc(thickness, m_style.wall));
    const QImage end = m_roundEnds.value(thickness);

    const PixelSpace pixels(painter);
    for (const QLine &run : runs) {
        const QPoint from = run.p1() * scale - inset;
        const QPoint to = run.p2() * scale - inset;
        QRect body(from, to + QPoint(thickness - 1, thickness - 1));
        if (rounded) {
            const QPoint trim = run.dy() == 0 ? QPoint(inset.x(), 0) : QPoint(0, inset.y());
            body.adjust(trim.x(), trim.y(), -trim.x(), -trim.y());
            painter.drawImage(from, end);
            painter.drawImage(to, end);
        }
        painter.fillRect(body, m_style.wall);
    }
}
