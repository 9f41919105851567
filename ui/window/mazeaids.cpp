#include "ui/window/mazeaids.h"

#include "core/ball/arrowplan.h"
#include "core/ball/ballmoves.h"
#include "ui/dialogs/growthdialog.h"
#include "ui/scene/mazescene.h"
#include "ui/support/job.h"
#include "ui/support/wording.h"
#include "ui/window/stage.h"

namespace {

/// The route as a way to draw, and where it ends.
std::pair<std::shared_ptr<CellNotes>, Cell> traced(const BallRules &rules, Walker from,
                                                   const Route &route)
{
    auto guide = std::make_shared<CellNotes>(rules.sharedBoard());
    Cell end = from.cell;
    forEachPassage(rules.course(), from, route, [&](Cell cell, Side side) {
        guide->trace(cell, side);
        end = rules.board().neighbour(cell, side);
    });
    return {guide, end};
}

} // namespace

MazeAids::MazeAids(Session &session, const Commands &commands, Stage &stage)
    : m_session(session)
    , m_stage(stage)
    , m_solutionAction(commands[Command::Solution])
{
    const auto on = [&](Command command, auto slot) { commands.on(command, this, slot); };
    on(Command::Undo, &MazeAids::undo);
    on(Command::Wait, [this] { m_session.play(Input::steer(waiting)); });
    on(Command::Mark, [this] { mark(m_session.match().ball()->ball()); });
    on(Command::Hint, [this] { reveal(false); });
    on(Command::Solution, [this](bool shown) { shown ? reveal(true) : setGuide({}); });
    on(Command::WatchItGrow, &MazeAids::watchItGrow);

    const BoardGestures *gestures = &stage.view().gestures();
    connect(gestures, &BoardGestures::clicked, this, &MazeAids::click);
    connect(gestures, &BoardGestures::tracedTo, this, &MazeAids::lead);
    connect(&session, &Session::begun, this, [this] { setGuide({}); });
    connect(&session, &Session::played, this, [this] {
        if (m_guidedSpan)
            followPuzzleGuide();
        else if (m_hintEnd && m_hintEnd == m_session.match().ball()->ball())
            setGuide({});
    });
    connect(&session, &Session::unranked, this, [this](Sight sight) {
        m_stage.notify(
            sight == Sight::Way
                ? tr("With help, this game is unranked")
                : tr("You have seen the maze with the clock stopped, so this game is unranked"));
    });
    connect(&stage, &Stage::restyled, this,
            [this] { m_guidedSpan ? followPuzzleGuide() : setGuide(m_guide, m_hintEnd); });
}

const BallRules *MazeAids::playable() const
{
    return m_session.takesInput() ? m_session.match().ball() : nullptr;
}

void MazeAids::click(Cell cell, Qt::MouseButton button)
{
    if (m_session.phase() == Session::Phase::Paused)
        m_session.resume();
    else if (playable() && button == Qt::RightButton)
        mark(cell);
    else if (playable() && button == Qt::LeftButton)
        m_session.roll(routeToClicked(*playable(), cell));
}

void MazeAids::undo()
{
    if (m_session.match().setup().isPuzzle())
        m_session.play({Action::Undo});
    else
        m_session.roll(undoToJunction(*m_session.match().ball()));
}

void MazeAids::lead(QPoint place)
{
    const BallRules *ball = playable();
    // From a portal's twin the pointer means nothing.
    if (ball && m_session.roll(pullTowards(*ball, place))
        && ball->course().tileAt(ball->ball()).twin != noCell)
        m_stage.view().gestures().endDrag();
}

void MazeAids::mark(Cell cell)
{
    m_session.play({Action::Mark, 0, cell});
}

void MazeAids::reveal(bool wholeRoute)
{
    if (const BallRules *rules = playable(); rules && rules->course().isPuzzle()) {
        m_session.resume();
        const int left = rules->course().movesLeftFrom(rules->walker());
        if (left > 0 || wholeRoute)
            m_session.noteSight(Sight::Way);
        constexpr int movesInAHint = 5;
        return guideThroughPuzzle(wholeRoute ? 0 : qMax(1, left - movesInAHint));
    }
    const auto search = [wholeRoute, rules = *m_session.match().ball()](Progress &progress) {
        const Course &course = rules.course();
        const Walker from = rules.outcome().isOver() ? course.firstWalker() : rules.walker();
        const std::vector<Cell> gems = rules.outcome().isOver() ? course.gems : rules.gemsLeft();
        Route route =
            (wholeRoute || gems.empty() ? goodRoute(course, from, gems, progress)
                                        : shortestRoute(rules.board(), from.cell, gems, progress))
                .value_or(Route());
        return traced(rules, from, wholeRoute ? route : nextStretch(rules, route));
    };
    setGuide({});

    Job::start(*m_stage.window(), tr("Finding the way…"), search, [=, this](auto found) {
        const auto [guide, end] = found.takeResult();
        setGuide(guide, wholeRoute ? std::nullopt : std::optional(end));
        m_stage.showCard(nullptr);
        m_session.resume();
        m_session.noteSight(Sight::Way);
    });
}

void MazeAids::guideThroughPuzzle(int movesLeftAtEnd)
{
    const BallRules &rules = *m_session.match().ball();
    Route route = goodRoute(rules.course(), rules.walker(), {}).value_or(Route());
    const int left = int(route.size());
    route.resize(qMax(qMin(left, 1), left - movesLeftAtEnd));
    const auto [guide, end] = traced(rules, rules.walker(), route);
    setGuide(guide, movesLeftAtEnd > 0 ? std::optional(end) : std::nullopt);
    m_guidedSpan = {left, movesLeftAtEnd};

    // A line cannot show a wait, or the order of a way that doubles back.
    constexpr size_t mostKeys = 8;
    route.resize(qMin(route.size(), mostKeys));
    if (!route.empty())
        m_stage.notify(
            tr("Next: %1")
                .arg(Wording::keys(keysFor(rules.course(), rules.walker(), rules.wayIn(), route))));
}

// A hint lasts until it is played out or strayed from. The solution follows wherever the ball goes.
void MazeAids::followPuzzleGuide()
{
    const BallRules &rules = *m_session.match().ball();
    const int left = rules.course().movesLeftFrom(rules.walker());
    const auto [before, end] = *m_guidedSpan;
    if (end == 0 || (left > end && left <= before))
        guideThroughPuzzle(end);
    else
        setGuide({});
}

void MazeAids::setGuide(std::shared_ptr<const CellNotes> guide, std::optional<Cell> hintEnd)
{
    m_guide = std::move(guide);
    m_hintEnd = hintEnd;
    m_guidedSpan.reset();
    m_solutionAction->setChecked(m_guide && !m_hintEnd);
    if (auto *scene = qobject_cast<MazeScene *>(m_stage.view().board())) {
        scene->showRoute(m_guide);
        scene->showArrowKeys();
    }
}

void MazeAids::watchItGrow()
{
    m_session.pause();
    const auto grow = [match = m_session.match()](Progress &progress) {
        return GrowthStory::of(growthOf(match.setup(), progress), match.ball()->sharedCourse(),
                               progress);
    };
    Job::start(*m_stage.window(), tr("Growing the maze…"), grow,
               [this](QFuture<GrowthStory> story) {
                   SystemClock clock;
                   GrowthDialog dialog(story.takeResult(),
                                       Wording::algorithm(m_session.match().setup().algorithm),
                                       m_stage.view().board()->look(), clock, m_stage.window());
                   dialog.exec();
                   m_session.noteSight(dialog.hasShownSearch() ? Sight::Way : Sight::MazeOnScreen);
               });
}
