#pragma once

#include <QPoint>
#include <QSize>

#include <functional>

/// Throws Refusal if one corridor passes under another, as in a weave. `pitch` is about the
/// distance from one corridor to the next.
void refuseCrossings(QSize size, qreal pitch, const std::function<bool(QPoint)> &isFloor);
