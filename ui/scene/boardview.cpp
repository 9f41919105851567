#include "ui/scene/boardview.h"

#include "ui/scene/cellitem.h"

#include <QMouseEvent>
#include <QtMath>

BoardView::BoardView(QWidget *parent)
    : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setInteractive(false);
    setAcceptDrops(false);
    // An input method would take the letter keys that steer.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardView::setBoard(std::unique_ptr<BoardScene> board)
{
    setScene(board.get());
    m_board = std::move(board);
    m_camera.setBoard(m_board->grid().bounds().size());
    applyCamera();
    m_board->setCellSize(transform().m11());
}

void BoardView::resetCamera()
{
    // A maze too large to play whole is followed instead.
    constexpr int smallestFittedCell = 7;
    constexpr int followedCell = 28;
    const qreal ratio = measureViewport();
    m_cameraIsAutomatic = true;

    if (const int size = m_board->look().cellSize; size > 0)
        m_camera.setCellPixels(size * ratio);
    else if (m_board->suitsFollowing() && m_camera.fittingCellPixels() < smallestFittedCell * ratio)
        m_camera.setCellPixels(followedCell * ratio);
    else
        m_camera.fit();
    m_camera.centreOn(m_board->focus());
    applyCamera();
}

void BoardView::setBoardMargins(const QMargins &margins)
{
    m_margins = margins;
}

bool BoardView::animate(int elapsedMs)
{
    const bool boardMoving = m_board->animate(elapsedMs);
    const bool cameraMoving = m_camera.follow(m_board->focus(), elapsedMs);
    applyCamera();
    return boardMoving || cameraMoving;
}

std::optional<QPoint> BoardView::cellAt(QPointF point) const
{
    const QPointF onBoard = m_camera.toBoard(point * devicePixelRatioF());
    const QPoint cell(qFloor(onBoard.x()), qFloor(onBoard.y()));
    return m_board->grid().bounds().contains(cell) ? std::optional(cell) : std::nullopt;
}

qreal BoardView::measureViewport()
{
    const qreal ratio = devicePixelRatioF();
    m_camera.setViewport(QSizeF(viewport()->size()) * ratio, QMarginsF(m_margins) * ratio);
    m_camera.setLargestFit(Look::largestCell * ratio);
    return ratio;
}

void BoardView::applyCamera()
{
    const qreal ratio = measureViewport();
    const qreal cell = m_camera.cellPixels() / ratio;
    const QPointF origin = m_camera.origin() / ratio;
    const QTransform wanted(cell, 0, 0, cell, origin.x(), origin.y());
    if (wanted == transform())
        return;
    if (cell != transform().m11())
        m_board->setCellSize(cell);

    // The scroll bars count in whole logical pixels, which is too coarse. With a scene rectangle
    // that is just the viewport's corner they stay at zero, and the transform does all the work.
    setTransform(wanted);
    setSceneRect(wanted.inverted().mapRect(QRectF(0, 0, 1, 1)));
}

bool BoardView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        emit pointedAt({});
    return QGraphicsView::viewportEvent(event);
}

void BoardView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_board && m_cameraIsAutomatic)
        resetCamera();
    else if (m_board)
        applyCamera();
}

void BoardView::paintEvent(QPaintEvent *event)
{
    if (m_board) {
        QRegion cells;
        for (const QRect &rect : event->region())
            cells += CellItem::cellsNear(mapToScene(rect.adjusted(-1, -1, 1, 1)).boundingRect());
        m_board->setExposedCells(cells);
    }
    QGraphicsView::paintEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    emit pointedAt(cellAt(event->position()));
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    event->ignore(); // The base class would scroll on the arrow keys.
}
