#pragma once

#include "core/ball/course.h"
#include "ui/paper/endpictures.h"
#include "ui/render/meshart.h"

class QPainter;

/// Throws Refusal for pieces that paper cannot hold.
void checkPrints(int puzzle);

/// A maze as it goes on paper: black on white, with openings and arrows or pictures at its ends.
class Figure
{
public:
    /// The room left on each side of a picture for the arrows, in cells.
    static constexpr int margin = 2;

    /// Lengths are in cells.
    struct Finish
    {
        qreal wallWidth = 0.12;
        qreal endSize = 1.2;
        std::optional<EndPictures> pictures{};
        bool isInkOnly = false; ///< Nothing is grey.
        bool hasLegend = true;
    };

    /// The way in faces `entrance` if it can. Throws Refusal for a puzzle that paper cannot hold.
    Figure(const Setup &setup, Course course, bool solved, Direction entrance = Direction::Left);

    /// In cells, with any legend but without the margins.
    static QSize sizeOf(const Setup &setup);
    /// In cells, with the margins.
    static QSize extentOf(QSize mazeSize) { return mazeSize + QSize(2 * margin, 2 * margin); }
    QSize extent() const { return extentOf(m_size); }

    void setFinish(const Finish &finish);
    /// Round all that it draws, in cells from the board's corner.
    QRectF bounds() const;
    /// With the board's corner there, and cells that many of the painter's units wide.
    void paint(QPainter &painter, QPointF corner, qreal cell) const;
    QByteArray toSvg(int cell) const;

private:
    struct End
    {
        Cell cell;
        std::optional<int> bearing; ///< Of its opening in the outer wall.
    };

    /// Opens a side of the cell that faces out, if it has one.
    End openOutwards(Cell cell, Direction preferred);
    QPointF middleOf(const End &end) const;
    QList<Coat> routeCoats() const;
    void paintBoard(QPainter &painter) const;
    void paintOutline(QPainter &painter) const;
    void paintPieces(QPainter &painter) const;
    void paintPuzzle(QPainter &painter) const;
    void paintEnd(QPainter &painter, const End &end, bool isStart) const;

    Course m_course;
    int m_puzzle;
    bool m_isShape;
    QSize m_size;
    std::vector<std::pair<Cell, Side>> m_route;
    Finish m_finish;
    BoardStyle m_style;
    std::vector<End> m_ends; ///< The start first.
};
