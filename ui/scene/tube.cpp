#include "ui/scene/tube.h"

#include "core/maze/direction.h"

Tube::Tube(QList<Coat> coats)
    : m_coats(std::move(coats))
{
}

void Tube::paint(const PixelSpace &pixels, QPoint cell, quint8 sides)
{
    if (sides == 0)
        return;
    QImage &stamp = m_stamps[sides];
    if (stamp.width() != pixels.cell())
        stamp = draw(pixels.cell(), sides);
    pixels.painter().drawImage(cell * pixels.cell(), stamp);
}

QImage Tube::draw(int size, quint8 sides) const
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size, size);
    const QPointF middle = centreOf({0, 0});
    for (const Coat &coat : m_coats) {
        painter.setPen(QPen(coat.colour, coat.width, Qt::SolidLine, Qt::RoundCap));
        for (const Direction direction : allDirections) {
            if (sides & bitOf(direction))
                painter.drawLine(middle, middle + offsetOf(direction));
        }
    }
    return image;
}
