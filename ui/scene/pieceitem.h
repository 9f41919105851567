#pragma once

#include <QGraphicsItem>

#include <functional>

/// One small figure, such as the ball or the exit flag, that stays visible however far out the
/// view is.
class PieceItem : public QGraphicsItem
{
public:
    enum { Type = UserType + 1 };
    using Paint = std::function<void(QPainter &)>;

    PieceItem(QPointF centre, Paint paint)
        : m_paint(std::move(paint))
    {
        setPos(centre);
    }

    PieceItem(QPointF centre, const std::function<void(QPainter &, const QColor &)> &paint,
              const QColor &colour)
        : PieceItem(centre, [=](QPainter &painter) { paint(painter, colour); })
    {
    }

    int type() const override { return Type; }
    QRectF boundingRect() const override { return {-0.55, -0.55, 1.1, 1.1}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/,
               QWidget * /*widget*/) override
    {
        m_paint(*painter);
    }

private:
    Paint m_paint;
};
