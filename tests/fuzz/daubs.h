#pragma once

#include <QDataStream>
#include <QPainter>

#include <array>

/// 0 once they have run out.
inline int nextByte(QDataStream &bytes)
{
    quint8 byte = 0;
    bytes >> byte;
    return byte;
}

/// Paints a line for every six bytes. Decoding them as a file would only fuzz Qt.
inline void daub(QImage &picture, QDataStream &bytes)
{
    constexpr std::array colours{Qt::black, Qt::white, Qt::gray, Qt::red, Qt::green, Qt::blue};
    const auto nextPoint = [&] {
        const int x = nextByte(bytes) * picture.width() / 256;
        return QPoint(x, nextByte(bytes) * picture.height() / 256);
    };
    for (QPainter painter(&picture); !bytes.atEnd();) {
        const QColor colour = colours[nextByte(bytes) % colours.size()];
        painter.setPen(QPen(colour, 1 + nextByte(bytes) % 64));
        const QPoint from = nextPoint();
        painter.drawLine(from, nextPoint());
    }
}
