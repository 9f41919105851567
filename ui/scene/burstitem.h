#pragma once

#include <QGraphicsItem>

/// A short spray of sparks, for something eaten, found or won.
class BurstItem : public QGraphicsItem
{
public:
    BurstItem(QPointF centre, const QColor &colour, qreal radius);

    /// Returns false once there is nothing left to see.
    bool age(int elapsedMs);

    QRectF boundingRect() const override { return {-1.2, -1.2, 2.4, 2.4}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    QColor m_colour;
    int m_ageMs = 0;
};
