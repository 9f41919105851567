#include "core/maze/trappyseed.h"

#include "core/maze/difficulty.h"
#include "core/maze/solver.h"
#include "core/parallel.h"

#include <climits>

namespace {

/// Its traps if its route is about typical, or else less than 0 by as much as the route is off.
int meritOf(const Maze &maze, int typicalRoute)
{
    const int miss = std::abs(int(shortestRoute(maze)->size()) - typicalRoute);
    return 20 * miss <= typicalRoute ? difficultyOf(maze)->traps : -miss;
}

} // namespace

quint64 trappySeed(const Recipe &recipe, int typicalRoute, Progress &progress)
{
    // The best of 36 misses the top tenth once in 44 times, and less often where counts tie.
    constexpr int enoughTypical = 36;
    // It goes on for want of any trap, which is rare in a small maze and impossible in some.
    constexpr int mostTypical = 200;
    const int mostTries = qMax(400, 200'000 / (recipe.rows * recipe.columns));
    if (recipe.cunning != Cunning::Plain)
        return recipe.seed;

    quint64 best = recipe.seed;
    int bestMerit = INT_MIN;
    int typical = 0;
    const auto goesOn = [&] { return typical < (bestMerit > 0 ? enoughTypical : mostTypical); };
    // Judged in order, so that the choice does not depend on the number of cores.
    std::vector<int> merits(qBound(16, 100'000 / (recipe.rows * recipe.columns), 128));
    for (int tries = 0; tries < mostTries && goesOn(); ++tries) {
        const size_t slot = tries % merits.size();
        if (slot == 0) {
            progress.report(qMin(typical, enoughTypical), enoughTypical);
            forEachInParallel(int(merits.size()), Progress::unwatched(), [&](int index) {
                Recipe tried = recipe;
                tried.seed += tries + index;
                merits[index] = meritOf(generateMaze(tried), typicalRoute);
            });
        }
        typical += int(merits[slot] >= 0);
        if (merits[slot] > bestMerit) {
            bestMerit = merits[slot];
            best = recipe.seed + tries;
        }
    }
    return best;
}
