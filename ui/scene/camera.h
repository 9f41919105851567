#pragma once

#include <QMarginsF>
#include <QRectF>

#include <optional>

/// Which part of the board is in view, and how large. It counts in device pixels, and from one
/// pixel a cell up it allows whole numbers only, so that every cell is drawn alike.
class Camera
{
public:
    void setBoard(QSize cells) { m_board = cells; }
    /// `margins` stay clear when the board is fitted or scrolled to its edge.
    void setViewport(QSizeF size, const QMarginsF &margins);

    /// A tiny board stops growing here rather than fill the window.
    void setLargestFit(qreal cellPixels) { m_largestFit = cellPixels; }

    qreal cellPixels() const;
    qreal fittingCellPixels() const;
    bool showsWholeBoard() const { return cellPixels() <= fittingCellPixels(); }
    /// Where the board's top left corner is in the viewport.
    QPointF origin() const;
    QPointF toBoard(QPointF pixel) const { return (pixel - origin()) / cellPixels(); }

    void fit() { m_zoom.reset(); }
    void setCellPixels(qreal pixels) { m_zoom = pixels; }
    void centreOn(QPointF point) { m_centre = point; }
    void panBy(QPointF pixels) { m_centre = withinBoard(m_centre) - pixels / cellPixels(); }
    /// Keeps what is at that pixel where it is. Goes no further out than the whole board.
    void zoomBy(qreal factor, QPointF pixel);
    /// For those who would rather not see the view slide: a jump, when the point nears the edge.
    void jumpToKeep(QPointF point);
    /// Eases towards having the point well inside the view. Returns true until it is.
    bool follow(QPointF point, int elapsedMs);

private:
    QPointF withinBoard(QPointF centre) const;

    QSizeF m_board{1, 1};
    QRectF m_frame{0, 0, 1, 1};
    qreal m_largestFit = 1;
    std::optional<qreal> m_zoom;
    QPointF m_centre;
};
