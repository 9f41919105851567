#include "core/maze/shape.h"

#include "core/ball/course.h"
#include "core/board/tiling.h"
#include "core/setup/options.h"
#include "tests/fuzz/daubs.h"
#include "tests/fuzz/target.h"
#include "ui/paper/shapes.h"

void fuzz(const QByteArray &bytes)
{
    QDataStream stream(bytes);
    const int rows = 2 + nextByte(stream) % 60;
    const int tiling = nextByte(stream) % int(allTilings().size());
    QImage picture(1 + nextByte(stream), 128, QImage::Format_RGB32);
    picture.fill(Qt::white);
    daub(picture, stream);

    const Maze shape = shapeOfPicture(picture, rows);
    require(isOnePiece(shape));
    Setup setup = Setup::of(Drawing::ofShape(shape, {}));
    setup.tiling = tiling;
    require(shortestRoute(mazeOf(nearestLegal(setup))).has_value());
}
