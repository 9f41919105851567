#include "ui/paper/figure.h"

#include "core/ball/step.h"
#include "core/refusal.h"
#include "ui/paper/legend.h"
#include "ui/render/meshpainter.h"
#include "ui/render/meshsvg.h"
#include "ui/render/pieces.h"
#include "ui/render/puzzleart.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace {

std::vector<std::pair<Cell, Side>> passagesOfAnswer(const Course &course)
{
    std::vector<std::pair<Cell, Side>> passages;
    forEachPassage(course, course.firstWalker(), goodRoute(course).value_or(Route()),
                   [&](Cell cell, Side side) { passages.emplace_back(cell, side); });
    return passages;
}

QSize withLegend(QSize board, int puzzle)
{
    checkPrints(puzzle);
    return board + QSize(0, Legend(puzzle, board.width()).rows());
}

} // namespace

void checkPrints(int puzzle)
{
    if (!Piece::allPrint(puzzle))
        throw Refusal(Refusal::tr("The Minotaur moves, so he cannot go on paper."));
}

QSize Figure::sizeOf(const Setup &setup)
{
    return withLegend(boardSizeOf(setup), setup.puzzle);
}

Figure::Figure(const Setup &setup, Course course, bool solved, Direction entrance)
    : m_course(std::move(course))
    , m_puzzle(setup.puzzle)
    , m_isShape(setup.drawing && setup.isSeeded() && setup.isOnSquares())
    , m_size(withLegend(m_course.maze.board.bounds().size(), m_puzzle))
    , m_route(solved ? passagesOfAnswer(m_course) : decltype(m_route)())
    , m_style{.floor = Qt::white,
              .wall = Qt::black,
              .solid = m_course.maze.isBlocks ? Qt::black : Qt::white,
              .forPaper = true}
    , m_ends{openOutwards(m_course.maze.start, entrance)}
{
    for (const Cell goal : m_course.maze.goals)
        m_ends.push_back(openOutwards(goal, opposite(entrance)));
    setFinish({});
}

void Figure::setFinish(const Finish &finish)
{
    m_finish = finish;
    m_style.wallWidth = m_style.borderWidth = finish.wallWidth;
    m_style.isInkOnly = finish.isInkOnly;
}

QRectF Figure::bounds() const
{
    const QRect board = m_course.maze.board.bounds();
    QRectF all(QPointF(), m_finish.hasLegend ? m_size : board.size());
    const qreal half = m_finish.endSize / 2;
    for (const End &end : m_ends) {
        if (end.bearing)
            all |= QRectF(middleOf(end), middleOf(end)) + QMarginsF(half, half, half, half);
    }
    return all + QMarginsF(1, 1, 1, 1) * m_finish.wallWidth;
}

QPointF Figure::middleOf(const End &end) const
{
    const QPointF centre = centreOf(m_course.maze.board, end.cell);
    const qreal pastWall = m_finish.endSize * (m_finish.pictures ? 0.62 : 0.75);
    return end.bearing ? centre + stepToward(*end.bearing) * (0.5 + pastWall) : centre;
}

Figure::End Figure::openOutwards(Cell cell, Direction preferred)
{
    Board &board = m_course.maze.board;
    const auto turnTo = [&](Side side) {
        const int turn = turnBetween(bearingOf(preferred), board.bearing(cell, side));
        return std::pair(std::abs(turn), turn < 0);
    };
    std::optional<Side> best;
    for (int index = 0; index < Side::most; ++index) {
        const Side side(index);
        if (board.isOnRim(cell, side) && (!best || turnTo(side) < turnTo(*best)))
            best = side;
    }
    if (!best)
        return {cell, std::nullopt};
    board.visit([&](auto &layout) { layout.open(cell, *best); });
    return {cell, board.bearing(cell, *best)};
}

void Figure::paint(QPainter &painter, QPointF corner, qreal cell) const
{
    const Placement placement(painter, corner, cell);
    // The white that opens a ribbon's end reaches further, and would rub out what stands there.
    if (m_course.maze.board.mesh() && m_finish.isInkOnly)
        painter.setClipRect(bounds(), Qt::IntersectClip);
    paintBoard(painter);
    paintPieces(painter);
}

QByteArray Figure::toSvg(int cell) const
{
    const Mesh *mesh = m_course.maze.board.mesh();
    const bool isCoated = mesh && !m_course.maze.board.isTraced();
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setTitle("Meander"); // Never the player's words: Qt 6.4 does not escape a title.
    generator.setResolution(96);
    generator.setSize(extent() * cell);
    generator.setViewBox(QRect({}, generator.size()));
    QPainter painter(&generator);
    {
        const Placement placement(painter, QPointF(margin, margin) * cell, cell);
        if (!isCoated)
            paintBoard(painter);
        paintPieces(painter);
    }
    painter.end();

    QByteArray beneath = QString(R"(<rect width="%1" height="%2" fill="#ffffff"/>)"
                                 "\n")
                             .arg(generator.size().width())
                             .arg(generator.size().height())
                             .toLatin1();
    if (isCoated) {
        beneath += QString(R"svg(<g transform="scale(%1) translate(%2 %2)">)svg")
                       .arg(cell)
                       .arg(margin)
                       .toLatin1();
        beneath +=
            coatsAsSvg(innerCoats(*mesh, m_style) + borderCoats(*mesh, m_style) + routeCoats(),
                       mesh->bounds());
        beneath += "</g>\n";
    }
    return buffer.buffer().insert(buffer.data().indexOf("<g "), beneath);
}

// Broad, so that nobody takes it for a wall.
QList<Coat> Figure::routeCoats() const
{
    if (m_route.empty())
        return {};
    const QColor colour = m_finish.isInkOnly ? QColor(Qt::black) : QColor(0x8c8c8c);
    const qreal width = m_finish.isInkOnly ? qBound(0.16, 4 * m_finish.wallWidth, 0.44) : 0.34;
    const Board &board = m_course.maze.board;
    if (board.mesh()) {
        std::vector<quint8> sides(board.indexCount());
        for (const auto &[cell, side] : m_route) {
            sides[cell] |= bitOf(side);
            sides[board.neighbour(cell, side)] |= bitOf(board.back(cell, side));
        }
        return {lineCoat(*board.mesh(), colour, width, [sides](Cell at) { return sides[at]; })};
    }
    return {{colour, width, [this, &board](const QRect &, const StrokeSink &sink) {
                 Cell corner = m_route.front().first;
                 for (size_t i = 0; i < m_route.size(); ++i) {
                     const auto [cell, side] = m_route[i];
                     const Cell next = board.neighbour(cell, side);
                     const bool isLast = i + 1 == m_route.size();
                     if (!isLast && m_route[i + 1] == std::pair(next, side))
                         continue;
                     sink({centreOf(board, corner), centreOf(board, next)});
                     corner = isLast ? next : m_route[i + 1].first;
                 }
             }}};
}

void Figure::paintBoard(QPainter &painter) const
{
    const QRect whole = m_course.maze.board.bounds();
    const std::unique_ptr<BoardPainter> board = BoardPainter::of(m_course.maze.board, m_style);
    board->paintFloor(painter, whole);
    board->paintWalls(painter, whole);
    board->paintBorder(painter, whole);
    if (m_isShape && m_finish.isInkOnly && m_route.empty())
        paintOutline(painter);
    MeshPainter::lay(routeCoats(), painter, whole);
}

// Heavier than the walls, so that the eye finds the shape before the maze. The bridges between its
// parts are one cell wide, and stay light.
void Figure::paintOutline(QPainter &painter) const
{
    const Grid &grid = m_course.maze.grid();
    const auto isBridge = [&](Cell cell) {
        const auto isWalledIn = [&](Direction side) {
            return grid.isSolid(grid.neighbour(cell, side))
                   && grid.isSolid(grid.neighbour(cell, opposite(side)));
        };
        return isWalledIn(Direction::Up) || isWalledIn(Direction::Left);
    };
    QPainterPath outline;
    for (Cell cell = 0; cell < grid.indexCount(); ++cell) {
        for (const Direction side : allDirections) {
            if (grid.isSolid(cell) || isBridge(cell) || grid.isOpen(cell, side)
                || !grid.isSolid(grid.neighbour(cell, side)))
                continue;
            const QPointF middle =
                centreOf(m_course.maze.board, cell) + QPointF(offsetOf(side)) / 2;
            const QPointF along = QPointF(offsetOf(clockwise(side))) / 2;
            addStroke(outline, {middle - along, middle + along});
        }
    }
    painter.strokePath(outline, roundPen(Qt::black, qMax(m_finish.wallWidth,
                                                         qMin(3.5 * m_finish.wallWidth, 0.36))));
}

void Figure::paintPuzzle(QPainter &painter) const
{
    const Board &board = m_course.maze.board;
    const PuzzleArt art = PuzzleArt::forPaper();
    art.paintIce(painter, m_course, board.bounds());
    art.paintFixtures(painter, m_course, board.bounds());
    for (int ordinal = 0; ordinal < board.cellCount(); ++ordinal) {
        const Tile tile = m_course.tiles[board.nthCell(ordinal)];
        if (tile.kind != Tile::Kind::Key && tile.kind != Tile::Kind::Door)
            continue;
        const Placement onCell(painter, centreOf(board, board.nthCell(ordinal)),
                               pieceScaleOn(board));
        tile.kind == Tile::Kind::Key ? art.paintKey(painter, tile.pair)
                                     : art.paintDoor(painter, tile.pair);
    }
    if (!m_finish.hasLegend)
        return;
    const Placement below(painter, QPointF(0, board.bounds().height()));
    Legend(m_puzzle, board.bounds().width()).paint(painter);
}

void Figure::paintPieces(QPainter &painter) const
{
    if (m_course.isPuzzle())
        paintPuzzle(painter);
    for (const Cell gem : m_course.gems) {
        const Placement onCell(painter, centreOf(m_course.maze.board, gem));
        paintGem(painter, Qt::black);
    }
    for (const End &end : m_ends)
        paintEnd(painter, end, &end == m_ends.data());
}

void Figure::paintEnd(QPainter &painter, const End &end, bool isStart) const
{
    const Placement placement(painter, middleOf(end));
    if (m_finish.pictures) {
        const qreal size = end.bearing ? m_finish.endSize : 0.9;
        painter.scale(size, size);
        (isStart ? m_finish.pictures->start : m_finish.pictures->goal)(painter);
    } else if (end.bearing) {
        painter.scale(m_finish.endSize / 1.2, m_finish.endSize / 1.2);
        paintArrow(painter, Qt::black, *end.bearing + (isStart ? 180 : 0));
    } else {
        (isStart ? paintEntrance : paintFlag)(painter, Qt::black);
    }
}
