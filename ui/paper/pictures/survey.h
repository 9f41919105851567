#pragma once

#include "core/maze/reading/sketch.h"
#include "ui/paper/pictures/imaging.h"
#include "ui/paper/pictures/ruling.h"

#include <QPolygonF>
#include <QTransform>

#include <functional>

/// A lattice that was found in a picture, and the walls on it.
struct LatticeSurvey
{
    /// The middle of a cell, or a place up to 0.5 from it at the walls, in the picture's pixels.
    QPointF pixelIn(QPoint cell, QPointF offset = {}) const
    {
        const QPointF ruled(across.inCorridor(cell.x(), offset.x()),
                            down.inCorridor(cell.y(), offset.y()));
        return straightToPixels.map(ruled + bendAt(cell));
    }
    QPointF bendAt(QPoint cell) const
    {
        return {bendsAcross[cell.y() * across.cells() + cell.x()],
                bendsDown[cell.x() * down.cells() + cell.y()]};
    }
    QTransform boardToPixels() const
    {
        return QTransform(across.pitch, 0, 0, down.pitch, across.origin, down.origin)
               * straightToPixels;
    }

    Ruling across;
    Ruling down;
    std::vector<qreal> bendsAcross;
    std::vector<qreal> bendsDown;
    QTransform straightToPixels;
    Sketch sketch;
    /// The side on which each of the sketch's gaps leads out.
    std::vector<Direction> gapSides{};
    /// Whether one way leads from each cell to each other, which a false reading next to never has.
    bool isPerfect = false;
};

/// Nothing unless what the frame holds is surely a maze on a square lattice. Throws Refusal if it
/// is a weave.
std::optional<LatticeSurvey> surveyOf(const QImage &tones, const ToneSplit &split,
                                      const QPolygonF &frame);

/// The cells that can be reached from the first through cells that `admits`.
std::vector<Cell> regionAround(const Grid &grid, Cell first, std::vector<bool> &isTaken,
                               const std::function<bool(Cell)> &admits);
