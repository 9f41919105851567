#include "core/maze/trappyseed.h"

#include "core/maze/difficulty.h"
#include "core/maze/solver.h"

#include <climits>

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
    int bestMerit = INT_MIN; // Its traps, or less than 0 by as much as its route is off.
    int typical = 0;
    const auto mazeFor = mazesLike(recipe);
    for (int tries = 0;
         tries < mostTries && typical < (bestMerit > 0 ? enoughTypical : mostTypical); ++tries) {
        progress.report(qMin(typical, enoughTypical), enoughTypical);
        const Maze maze = mazeFor(recipe.seed + tries);
        int merit = -std::abs(int(shortestRoute(maze)->size()) - typicalRoute);
        if (-20 * merit <= typicalRoute) {
            ++typical;
            merit = difficultyOf(maze)->traps;
        }
        if (merit > bestMerit) {
            bestMerit = merit;
            best = recipe.seed + tries;
        }
    }
    return best;
}
