#include "ui/scene/snakescene.h"

#include "ui/scene/pieceitem.h"
#include "ui/scene/pieces.h"

SnakeScene::SnakeScene(const Match &match, const Look &look)
    : BoardScene(std::make_shared<Grid>(match.snake()->round().grid()), look, chequeredStyle(look))
    , m_match(match)
    , m_round(match.snake()->round())
    , m_stepsShown(m_round.steps())
    , m_msSinceEnd(match.outcome().isOver() ? match.snake()->stepMs() : 0)
{
    m_snakes << new SnakeItem(m_round, 0, look.theme.snake);
    for (SnakeItem *snake : std::as_const(m_snakes)) {
        addItem(snake);
        snake->setZValue(1);
        snake->glide(phase(), 1);
    }
    showFood();
    showCrashes();
}

BoardStyle SnakeScene::chequeredStyle(const Look &look)
{
    BoardStyle style = plainStyle(look);
    style.chequer = mix(style.floor, style.wall, 0.032);
    style.borderWidth = qMax(style.wallWidth, 0.14);
    return style;
}

qreal SnakeScene::phase() const
{
    const SnakeRules &rules = *m_match.snake();
    return qMin(1.0, qreal(m_match.time() + m_msSinceEnd - rules.lastStepTime()) / rules.stepMs());
}

bool SnakeScene::moveActors(int elapsedMs)
{
    const bool over = m_match.outcome().isOver();
    if (over && phase() < 1)
        m_msSinceEnd += elapsedMs;
    const int steps = m_round.steps() - std::exchange(m_stepsShown, m_round.steps());
    for (SnakeItem *snake : std::as_const(m_snakes))
        snake->glide(phase(), steps);
    showFood();
    showCrashes();
    return over && phase() < 1;
}

void SnakeScene::showFood()
{
    const std::vector<Cell> &foods = m_round.foods();
    m_foods.removeIf([&](QHash<Cell, QGraphicsItem *>::iterator shown) {
        // The rules have eaten it as soon as the head sets off. It stays until the head is there.
        const Segment eater = m_round.segmentAt(shown.key());
        const bool headOnItsWay = eater && eater.index == 0 && phase() < 0.6;
        if (headOnItsWay || std::find(foods.begin(), foods.end(), shown.key()) != foods.end())
            return false;
        if (eater && eater.index <= 1)
            burst(shown.value()->pos(), look().theme.food, 1.1);
        delete shown.value();
        return true;
    });
    for (const Cell cell : foods) {
        if (m_foods.contains(cell))
            continue;
        m_foods[cell] = new PieceItem(centreOf(grid().position(cell)), [this](QPainter &painter) {
            paintFood(painter, look().theme);
        });
        addItem(m_foods[cell]);
    }
}

void SnakeScene::showCrashes()
{
    for (int player = 0; player < m_snakes.size(); ++player) {
        const Snake &snake = m_round.snakes()[player];
        if (!snake.crashed || m_crashes.contains(player))
            continue;
        const QPointF impact =
            centreOf(grid().position(snake.head())) + QPointF(offsetOf(snake.heading)) * 0.62;
        m_crashes[player] =
            new PieceItem(impact, [this](QPainter &painter) { paintCrash(painter, look().theme); });
        m_crashes[player]->setZValue(2);
        addItem(m_crashes[player]);
        burst(impact, look().theme.danger, 1.8);
    }
}
