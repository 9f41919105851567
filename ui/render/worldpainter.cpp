#include "ui/render/worldpainter.h"

#include "ui/render/meshpainter.h"
#include "ui/render/pixelspace.h"
#include "ui/render/wallplan.h"

namespace {

qreal wallWidthOn(const Board &board, const BoardStyle &style)
{
    return hasRibbons(board) ? qMin(style.wallWidth, widestRibbonEdge) : style.wallWidth;
}

/// Such a board is quick to coat at any size, so it keeps its look when the card shrinks it.
bool hasFewSquares(const Board &board)
{
    return !board.mesh() && board.cellCount() <= 600;
}

/// In pixels. Any smaller, and a window holds too many strokes to coat without a stall.
int smallestDressedCell(const Board &board)
{
    if (!board.mesh())
        return hasFewSquares(board) ? 8 : 12;
    if (hasRibbons(board))
        return 32;
    return board.mesh()->lattice().pole ? 22 : 16;
}

BoardStyle undressed(const Board &board, BoardStyle style)
{
    style.world = nullptr;
    style.wallWidth = wallWidthOn(board, style);
    return style;
}

} // namespace

WorldPainter::WorldPainter(const Board &board, const BoardStyle &style)
    : m_board(board)
    , m_plainStyle(undressed(board, style))
    , m_plain(BoardPainter::of(board, m_plainStyle))
    , m_dressing(*style.world, style.scheme, m_plainStyle.wallWidth, hasRibbons(board),
                 hasFewSquares(board) ? 16 : 28)
    , m_floorTiles(board.bounds(), [this](Canvas &canvas) { drawFloor(canvas); })
    , m_wallTiles(
          board.bounds(),
          [this](Canvas &canvas) { m_dressing.layWalls(canvas, wallsIn(m_board, canvas.area())); })
    , m_borderTiles(board.bounds(), [this](Canvas &canvas) {
        m_dressing.layWallsAgain(canvas, rimWallsIn(m_board, canvas.area()));
    })
{
}

bool WorldPainter::isDressed(const QPainter &painter) const
{
    return PixelSpace::cellPixels(painter) >= smallestDressedCell(m_board);
}

void WorldPainter::paintFloor(QPainter &painter, const QRect &area)
{
    isDressed(painter) ? m_floorTiles.paint(painter, area) : m_plain->paintFloor(painter, area);
}

void WorldPainter::paintWalls(QPainter &painter, const QRect &area)
{
    if (isDressed(painter))
        return m_wallTiles.paint(painter, area);
    m_plain->paintWalls(painter, area);
    m_plain->paintBorder(painter, area);
}

void WorldPainter::paintBorder(QPainter &painter, const QRect &area)
{
    isDressed(painter) ? m_borderTiles.paint(painter, area) : m_plain->paintBorder(painter, area);
}

void WorldPainter::wallsChanged(const QRect &area)
{
    m_plain->wallsChanged(area);
    m_wallTiles.forget(area);
    if (hasRibbons(m_board))
        m_floorTiles.forget(area);
}

void WorldPainter::drawFloor(Canvas &canvas) const
{
    const std::vector<QPointF> centres = m_board.mesh() ? drawMesh(canvas, *m_board.mesh())
                                                        : drawSquares(canvas, *m_board.squares());
    if (m_dressing.showsDetailAt(canvas.scale()))
        m_dressing.strewSpecks(canvas, centres);
}

QColor WorldPainter::floorAt(QPoint square) const
{
    if (m_plainStyle.chequer.isValid())
        return (square.x() + square.y()) % 2 == 1 ? m_plainStyle.chequer : m_plainStyle.floor;
    return m_dressing.tintAt(centreOf(square), true).value_or(m_plainStyle.floor);
}

std::vector<QPointF> WorldPainter::drawSquares(Canvas &canvas, const Grid &grid) const
{
    std::vector<QPointF> centres;
    forEachCell(canvas.area() & grid.bounds(), [&](QPoint cell) {
        const bool isSolid = grid.isSolid(grid.cellAt(cell));
        canvas.painter().fillRect(QRect(cell, cell), isSolid ? m_plainStyle.solid : floorAt(cell));
        if (!isSolid)
            centres.push_back(centreOf(cell));
    });
    return centres;
}

std::vector<QPointF> WorldPainter::drawMesh(Canvas &canvas, const Mesh &mesh) const
{
    canvas.painter().fillPath(outline(), groundOf(mesh, m_plainStyle));
    if (hasRibbons(m_board))
        MeshPainter::lay(innerCoats(mesh, m_plainStyle), canvas);
    const bool isTinted = !hasRibbons(m_board) && m_dressing.showsDetailAt(canvas.scale());
    std::vector<QPointF> centres;
    mesh.forEachCellIn(canvas.area(), [&](Cell cell) {
        centres.push_back(inCells(mesh.centre(cell)));
        if (const auto tint = isTinted ? m_dressing.tintAt(centres.back(), false) : std::nullopt)
            canvas.painter().fillPath(shapeOf(mesh, cell), *tint);
    });
    return centres;
}
