#include "ui/scene/cellitem.h"

#include "ui/render/pixelspace.h"
#include "ui/scene/boardscene.h"

#include <QGraphicsView>
#include <QStyleOptionGraphicsItem>

CellItem::CellItem(const QRect &board)
    : m_board(board)
{
    setFlag(ItemUsesExtendedStyleOption); // Or exposedRect is the whole item.
}

QRectF CellItem::boundingRect() const
{
    // Far out, a piece is drawn larger than its cell.
    const qreal margin = 1 + qMax(m_board.width(), m_board.height()) / 20.0;
    return QRectF(m_board).adjusted(-margin, -margin, margin, margin);
}

void CellItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *option,
                     QWidget * /*widget*/)
{
    // exposedRect is one box around everything to repaint: for a snake's two ends, most of the
    // board.
    const QRect exposed = cellsNear(option->exposedRect) & m_board;
    const QRegion areas = static_cast<BoardScene *>(scene())->exposedCells() & exposed;
    for (const QRect &area : areas) {
        // A soft edge that two areas both painted would come out darker.
        painter->save();
        if (areas.rectCount() > 1)
            painter->setClipRect(withOverhang(area, m_board, m_board.width() + m_board.height()),
                                 Qt::IntersectClip);
        paintCells(*painter, area);
        painter->restore();
    }
}

void CellItem::repaintCells(const QRect &cells)
{
    if (!cells.isEmpty())
        repaintInViews(*this, QRectF(cells).adjusted(-0.25, -0.25, 0.25, 0.25));
}

void repaintInViews(const QGraphicsItem &item, const QRectF &changed)
{
    if (!item.scene())
        return;
    // QGraphicsScene::update() would paint before the scene has noted which items moved, and so
    // leave their old pictures behind.
    for (QGraphicsView *view : item.scene()->views())
        view->viewport()->update(view->mapFromScene(changed).boundingRect().adjusted(-2, -2, 2, 2));
}
