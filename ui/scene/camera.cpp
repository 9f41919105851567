#include "ui/scene/camera.h"

#include <algorithm>
#include <cmath>

namespace {

qreal snapped(qreal cellPixels)
{
    return cellPixels >= 1 ? std::floor(cellPixels) : cellPixels;
}

} // namespace

void Camera::setViewport(QSizeF size, const QMarginsF &margins)
{
    m_frame = QRectF({}, size) - margins;
    m_frame.setSize(m_frame.size().expandedTo({1, 1}));
}

qreal Camera::cellPixels() const
{
    return m_zoom ? snapped(*m_zoom) : fittingCellPixels();
}

qreal Camera::fittingCellPixels() const
{
    return snapped(std::min(
        {m_frame.width() / m_board.width(), m_frame.height() / m_board.height(), m_largestFit}));
}

QPointF Camera::origin() const
{
    return (m_frame.center() - withinBoard(m_centre) * cellPixels()).toPoint();
}

void Camera::zoomBy(qreal factor, QPointF pixel)
{
    const QPointF anchor = withinBoard(m_centre) + (pixel - m_frame.center()) / cellPixels();
    // Not snapped here, so that the small steps of a pinch add up.
    m_zoom = qMin(m_zoom.value_or(cellPixels()) * factor, m_largestFit);
    if (*m_zoom <= fittingCellPixels())
        fit();
    m_centre = anchor - (pixel - m_frame.center()) / cellPixels();
}

bool Camera::follow(QPointF point, int elapsedMs)
{
    // The camera rests while the point stays in the middle third of the view.
    const QSizeF slack = m_frame.size() / cellPixels() / 6;
    m_centre = withinBoard(m_centre);
    const QPointF target =
        withinBoard({qBound(point.x() - slack.width(), m_centre.x(), point.x() + slack.width()),
                     qBound(point.y() - slack.height(), m_centre.y(), point.y() + slack.height())});
    const QPointF gap = target - m_centre;
    if (gap.manhattanLength() * cellPixels() < 1)
        return false;
    constexpr qreal easeMs = 120;
    m_centre += gap * (1 - std::exp(-elapsedMs / easeMs));
    return true;
}

void Camera::jumpToKeep(QPointF point)
{
    const QPointF away = (point - withinBoard(m_centre)) * cellPixels();
    if (std::abs(away.x()) > 0.4 * m_frame.width() || std::abs(away.y()) > 0.4 * m_frame.height())
        m_centre = point;
}

QPointF Camera::withinBoard(QPointF centre) const
{
    const auto along = [this](qreal wanted, qreal board, qreal frame) {
        const qreal reach = qMin(frame / cellPixels(), board) / 2;
        return qBound(reach, wanted, board - reach);
    };
    return {along(centre.x(), m_board.width(), m_frame.width()),
            along(centre.y(), m_board.height(), m_frame.height())};
}
