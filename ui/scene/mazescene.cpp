#include "ui/scene/mazescene.h"

#include "ui/scene/pieces.h"

#include <numbers>

namespace {
constexpr int bumpMs = 130;
}

MazeScene::MazeScene(const Match &match, const Look &look)
    : BoardScene(match.ball()->sharedGrid(), look, plainStyle(look))
    , m_glide(match)
    , m_trail(new TrailItem(m_glide, look.theme))
    , m_ball(new PieceItem(m_glide.position(), [colour = look.theme.ball](QPainter &painter) {
        paintBall(painter, colour);
    }))
{
    const Maze &maze = match.ball()->course().maze;
    const auto addMarker = [&](Cell cell, auto paint, const QColor &colour) {
        staticGroup().addToGroup(new PieceItem(centreOf(grid().position(cell)),
                                               [=](QPainter &painter) { paint(painter, colour); }));
    };
    addMarker(maze.start, paintEntrance, look.theme.ball);
    for (const Cell goal : maze.goals)
        addMarker(goal, paintFlag, look.theme.food);
    addItem(m_trail);
    addItem(m_ball);
}

void MazeScene::bump(Direction direction)
{
    m_bumpDirection = direction;
    m_bumpLeftMs = bumpMs;
}

bool MazeScene::moveActors(int elapsedMs)
{
    const Outcome before = m_glide.shown().outcome();
    const bool rolling = m_glide.advance(elapsedMs, look().ballStepMs());
    m_trail->refresh(m_glide.shown().takeChangedCells());

    m_bumpLeftMs = qMax(0, m_bumpLeftMs - elapsedMs);
    const qreal bump = 0.11 * std::sin(std::numbers::pi * m_bumpLeftMs / bumpMs);
    m_ball->setPos(m_glide.position() + QPointF(offsetOf(m_bumpDirection)) * bump);

    if (m_glide.shown().outcome().state == State::Won && !before.isOver()) {
        burst(m_glide.position(), look().theme.food, 2.4);
        burst(m_glide.position(), look().theme.gold, 1.5);
    }
    return rolling || m_bumpLeftMs > 0;
}
