#include "ui/paper/pictures.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include <numeric>

namespace {

bool isDark(uchar grey)
{
    return grey < 128;
}

/// The picture without a light margin that goes all the way round, which is no part of the maze.
QRect withoutMargin(const QImage &grey)
{
    QRect dark;
    for (int y = 0; y < grey.height(); ++y) {
        const uchar *line = grey.constScanLine(y);
        const uchar *end = line + grey.width();
        if (const uchar *first = std::find_if(line, end, isDark); first != end) {
            const uchar *last =
                std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), isDark)
                    .base();
            dark |= QRect(int(first - line), y, int(last - first), 1);
        }
    }
    if (dark.isEmpty())
        throw Refusal(Refusal::tr("This is no maze: it has no walls."));
    return grey.rect().contains(dark, true) ? dark : grey.rect();
}

/// The largest size of block on whose edges every change from dark to light falls.
int blockSize(const QImage &grey, const QRect &area)
{
    int size = std::gcd(area.width(), area.height());
    for (int y = 0; y < area.height() && size > 1; ++y) {
        const uchar *line = grey.constScanLine(area.top() + y) + area.left();
        const uchar *above = y > 0 ? line - grey.bytesPerLine() : line;
        for (int x = 0; x < area.width(); ++x) {
            if (x > 0 && isDark(line[x]) != isDark(line[x - 1]))
                size = std::gcd(size, x);
            if (isDark(line[x]) != isDark(above[x]))
                size = std::gcd(size, y);
        }
    }
    return size;
}

} // namespace

bool isPicture(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    return buffer.open(QIODevice::ReadOnly) && !QImageReader::imageFormat(&buffer).isEmpty();
}

QImage decodePicture(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); qMax(size.width(), size.height()) > longestPictureSide) {
        throw Refusal(Refusal::tr("A picture has at most %1 pixels a side, and this has %2 × %3.")
                          .arg(longestPictureSide)
                          .arg(size.width())
                          .arg(size.height()));
    }
    QImageReader::setAllocationLimit(256); // MiB: what the largest takes at four bytes a pixel.
    QImage picture = reader.read();
    if (picture.isNull())
        throw Refusal(Refusal::tr("The picture cannot be read: %1").arg(reader.errorString()));
    return picture;
}

QImage greyOf(QImage picture)
{
    if (picture.hasAlphaChannel()) {
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(picture.rect(), Qt::white);
    }
    picture.convertTo(QImage::Format_Grayscale8);
    return picture;
}

Sketch readBlockPicture(const QImage &picture)
{
    const QImage grey = greyOf(picture);
    const QRect area = withoutMargin(grey);
    const int block = blockSize(grey, area);
    Sketch sketch = Sketch::blank(area.height() / block, area.width() / block);

    int middling = 0;
    for (int row = 0; row < sketch.grid.rows(); ++row) {
        const uchar *pixel =
            grey.constScanLine(area.top() + row * block + block / 2) + area.left() + block / 2;
        quint8 *cell = sketch.grid.bytes() + sketch.grid.cellAt(row, 0);
        for (int column = sketch.grid.columns(); column > 0; --column, pixel += block) {
            *cell++ = isDark(*pixel) ? Grid::solidBit : 0;
            middling += int(*pixel >= 104 && *pixel < 152);
        }
    }
    if (middling > sketch.grid.cellCount() / 20)
        throw Refusal(
            Refusal::tr("This is no maze: the picture is not made of dark blocks on light."));
    sketch.finishAsBlocks();
    return sketch;
}
