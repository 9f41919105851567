#include "core/pilot/pockets.h"

namespace {

bool isWholeBlockIn(const std::vector<bool> &pockets, const Lanes &lanes, Cell cell)
{
    for (int corner = 0; corner < 4; ++corner, cell = lanes.exits(cell)[0]) {
        if (!pockets[cell])
            return false;
    }
    return true;
}

/// Crossing into each untouched block, and otherwise going round, is a depth-first walk of the
/// pocket's blocks. It covers them all and comes out where it went in.
Cell nextPocketCell(const std::vector<bool> &pockets, const Lanes &lanes, Cell cell)
{
    const auto [around, across] = lanes.exits(cell);
    if (pockets[across] && (!pockets[around] || isWholeBlockIn(pockets, lanes, across)))
        return across;
    return pockets[around] ? around : noCell;
}

} // namespace

void sweepPockets(Forecast &forecast, const Round &round, const Lanes &lanes, Random &random)
{
    const Forecast::Trip direct = forecast.trip();
    std::vector<bool> pockets = forecast.pocketsAfterMeal(random);
    forecast.retrace(direct, 0);
    int step = 1;
    for (Cell cell = direct.front(); !round.hasFood(cell);) {
        const Cell from = cell;
        cell = nextPocketCell(pockets, lanes, from);
        if (cell == noCell)
            cell = direct[step++];
        if (!lanes.leads(from, cell) || !forecast.canEnter(cell))
            return;
        pockets[cell] = false;
        forecast.enter(cell);
    }
}
