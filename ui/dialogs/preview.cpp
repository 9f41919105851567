#include "ui/dialogs/preview.h"

#include "core/play/options.h"

namespace {

void rollPartWay(Match &match)
{
    const Route route = shortestRoute(match.ball()->course().maze).value_or(Route());
    for (size_t i = 0; i < route.size() * 2 / 5; ++i)
        match.play(Input::steer(route[i]));
}

void slitherALittle(Match &match)
{
    for (const Direction direction : {Direction::Right, Direction::Up}) {
        match.play(Input::steer(direction));
        match.advanceTo(match.time() + match.snake()->stepMs());
    }
}

} // namespace

Preview::Preview()
{
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Preview"));
}

void Preview::showGame(const Setup &rules, const Look &look)
{
    // A larger maze would be slow to make, and too fine to judge.
    Setup setup = checked(rules);
    setup.seed = Seed(1);
    if (setup.game == Game::Maze) {
        setup.rows = qMin(setup.rows, 30);
        setup.columns = qMin(setup.columns, 45);
    }
    auto match = std::make_unique<Match>(setup);
    if (match->ball())
        rollPartWay(*match);
    else
        slitherALittle(*match);
    setBoard(BoardScene::of(*match, look));
    m_match = std::move(match);
    resetCamera();
}
