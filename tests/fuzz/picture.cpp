#include "core/board/tiling.h"
#include "core/match/record.h"
#include "tests/fuzz/application.h"
#include "tests/fuzz/daubs.h"
#include "tests/fuzz/target.h"
#include "ui/paper/exporting.h"
#include "ui/paper/picturemaze.h"

namespace {

/// A drawn maze on any tiling, or else blocks with a bit for each.
QImage firstPicture(QDataStream &bytes)
{
    const int tiling = nextByte(bytes) % int(allTilings().size() + 1);
    const int rows = 3 + nextByte(bytes) % 10;
    const int columns = 3 + nextByte(bytes) % 10;
    if (tiling < std::ssize(allTilings())) {
        Setup setup{.rows = rows, .columns = columns, .seed = Seed(quint64(nextByte(bytes)))};
        setup.tiling = tiling;
        return pictureOf({{setup}});
    }
    QImage blocks(2 * columns, 2 * rows, QImage::Format_Mono);
    blocks.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
    blocks.fill(0);
    for (int y = 0; y < blocks.height(); ++y)
        bytes.readRawData(reinterpret_cast<char *>(blocks.scanLine(y)), (blocks.width() + 7) / 8);
    return blocks;
}

} // namespace

void fuzz(const QByteArray &bytes)
{
    QDataStream stream(bytes);
    const qreal scale = (1 + nextByte(stream) % 64) / 32.0;
    const int degrees = qMax(0, nextByte(stream) - 128);
    const bool hasGivenEnds = nextByte(stream) % 2;
    QImage picture = firstPicture(stream).convertToFormat(QImage::Format_RGB32);
    daub(picture, stream);
    picture = picture.transformed(QTransform().rotate(degrees).scale(scale, scale),
                                  Qt::SmoothTransformation);
    if (picture.isNull())
        return;

    const QPointF far = QRectF(picture.rect()).bottomRight();
    const PictureMaze found(picture, {}, hasGivenEnds ? PixelEnds{far / 4, far} : PixelEnds());
    require(found.maze().isBlocks || hasGivenEnds || shortestRoute(found.maze()));
    const Match stored = accepted(
        [&] { return Record::fromJson(Record::unplayed(found.setup()).toJson()).toMatch(); });
    require(stored.setup() == found.setup());
}
