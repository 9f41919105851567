#include "ui/window/stage.h"

#include "ui/scene/mazescene.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/keyring.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pausesign.h"
#include "ui/widgets/roster.h"

#include <QScreen>

using Phase = Session::Phase;

Stage::Stage(Session &session, Clock &clock, const Preferences &preferences)
    : m_session(session)
    , m_clock(clock)
    , m_preferences(preferences)
    , m_banner(new Banner(this, 1.05, Qt::AlignHCenter | Qt::AlignBottom))
    , m_countdown(new Banner(this, 4.5, Qt::AlignCenter))
    , m_keyRing(new KeyRing(this))
    , m_pauseSign(new PauseSign(this))
    , m_confetti(new Confetti(this))
    , m_roster(new Roster(this))
    , m_steering(*m_view, session, clock, preferences)
    , m_pointerSteering(m_view->gestures(), session)
{
    setFocusProxy(m_view);

    connect(&clock, &Clock::ticked, this, &Stage::frame);
    connect(&session, &Session::begun, this, &Stage::showNewGame);
    connect(&session, &Session::played, this, [this] {
        showKeys();
        notify({});
    });
    connect(&session, &Session::phaseChanged, this, [this] {
        showPause();
        if (m_session.phase() == Phase::Over)
            m_msUntilSettled = m_session.match().outcome().state == State::Lost ? 800 : 150;
        else if (m_session.isTicking())
            m_view->setFocus();
        notify({});
    });
    connect(&m_steering, &Steering::pushed, this, &Stage::requestFrame);
    connect(&m_steering, &Steering::bumped, this, [this](int bearing) {
        qobject_cast<MazeScene *>(m_view->board())->bump(bearing);
        requestFrame();
    });
}

void Stage::refresh()
{
    m_view->setAccessibleName(tr("Game board"));
    const Look look = m_preferences.currentLook();
    if (m_view->board()
        && BoardScene::lookFor(m_session.match().setup(), look) != m_view->board()->look()) {
        const bool resized = look.cellSize != m_view->board()->look().cellSize;
        buildScene();
        if (resized)
            m_view->resetCamera();
        emit restyled();
    }
    notify({});
}

void Stage::notify(const QString &notice)
{
    m_notice = notice;
    showPrompt();
    requestFrame();
}

void Stage::showCard(Card *card)
{
    Card *old = std::exchange(m_card, card);
    if (old) {
        old->disconnect();
        m_view->setFocus();
        old->hide();
        old->deleteLater();
    }
    if (card) {
        card->show();
        card->setFocus();
    }
    makeRoom();
    if (card)
        m_view->fit();
    else if (old)
        m_view->resetCamera();
    if (card && card->celebrates() && !old && !m_view->board()->look().reducedMotion)
        m_confetti->throwOver((card->geometry() + QMargins(150, 110, 150, 0)) & rect());
    else if (!card)
        m_confetti->hide();
    notify({});
}

void Stage::takeFocus()
{
    (m_card ? static_cast<QWidget *>(m_card) : m_view)->setFocus();
}

void Stage::resizeEvent(QResizeEvent * /*event*/)
{
    makeRoom();
    m_view->setGeometry(rect());
    m_banner->reposition();

    if (m_view->board())
        showPause();
}

// Here and not in the card, so that a click on the board does not cost it its keys.
void Stage::keyPressEvent(QKeyEvent *event)
{
    if (!m_card || !m_card->answer(event->key()))
        event->ignore();
}

void Stage::makeRoom()
{
    // What lies above and below the board has a strip of its own, so that it hides no cell.
    const QWidget *above = m_roster->isHidden() ? static_cast<QWidget *>(m_keyRing) : m_roster;
    QMargins margins(16, above->isHidden() ? 16 : 22 + above->height(), 16,
                     18 + 9 * emOf(*this) / 4);
    const QMargins ofCard = m_card ? m_card->takePlace() : QMargins();
    margins.setRight(qMax(margins.right(), ofCard.right() + 4));
    margins.setBottom(qMax(margins.bottom(), ofCard.bottom()));
    m_view->setBoardMargins(margins);
    m_roster->setGeometry(8, 8, width() - 16, m_roster->height());
    m_keyRing->move((rect() - margins).center().x() - m_keyRing->width() / 2, 8);
}

void Stage::showPause()
{
    // A puzzle goes by moves, and its next one cannot be chosen blind.
    const bool paused = m_session.phase() == Phase::Paused && !m_session.match().setup().isPuzzle();
    m_view->board()->setVeiled(paused);
    m_pauseSign->placeClearOf(m_view->mapFromScene(m_view->board()->focus()));
    m_pauseSign->setVisible(paused);
}

void Stage::buildScene()
{
    m_view->setBoard(
        BoardScene::of(m_session.match(), m_preferences.currentLook(), m_session.ghost()));
    connect(m_view->board(), &BoardScene::shown, this, &Stage::shown);
    showKeys();
    m_roster->showSnakes(m_session.match(), m_view->board()->look().theme);
    makeRoom();
    showPause();
}

void Stage::showKeys()
{
    m_keyRing->showKeys(m_session.match().ball(), m_view->board()->look().theme);
}

void Stage::showNewGame()
{
    buildScene();
    showCard(nullptr);
    m_view->resetCamera();
    showPause();
    m_view->setFocus();
    m_msUntilSettled = m_session.phase() == Phase::Over ? std::optional(0) : std::nullopt;
}

void Stage::requestFrame()
{
    if (!m_atFrameRate && m_view->board())
        m_clock.tickEvery(1);
}

void Stage::frame()
{
    const int frameMs = qBound(4, int(1000 / qMax(screen()->refreshRate(), 1.0)), 16);
    const qint64 now = m_clock.now();
    const int sinceLast = int(qMin<qint64>(now - std::exchange(m_lastFrameAt, now), 100));
    // Motion that starts from rest starts one frame in, however long the rest was.
    const int elapsedMs = m_atFrameRate ? sinceLast : frameMs;

    m_session.catchUp();
    if (m_view->board()->isOutdated())
        buildScene();
    m_pointerSteering.playIfDue();
    const bool held = m_steering.roll();
    const bool moving = m_view->animate(elapsedMs);
    const bool waiting = awaitsSettling(elapsedMs, moving); // It may throw the confetti.
    const bool celebrating = m_confetti->fall(elapsedMs);
    m_roster->showSnakes(m_session.match(), m_view->board()->look().theme);
    showCountdown();
    showPrompt();
    emit framed();

    // A maze at rest needs only its tenths of a second.
    m_atFrameRate =
        held || moving || celebrating || waiting
        || (m_session.isTicking() && (m_session.traits().movesByItself || m_session.ghost()));
    m_clock.tickEvery(m_atFrameRate ? frameMs : m_session.isTicking() ? 100 : 0);
}

bool Stage::awaitsSettling(int elapsedMs, bool moving)
{
    if (!m_msUntilSettled)
        return false;
    *m_msUntilSettled -= elapsedMs;
    if (moving || *m_msUntilSettled > 0)
        return true;
    m_msUntilSettled.reset();
    emit settled();
    return false;
}

void Stage::showCountdown()
{
    const int count = m_session.countdown();
    m_view->board()->pointOutPlayers(count > 0 || m_session.phase() == Phase::Ready
                                     || m_session.phase() == Phase::Paused);
    m_countdown->say(count > 0 ? QString::number(count) : QString());
    if (count == 0)
        return;
    QPolygonF places = m_view->board()->playerPlaces();
    if (const std::optional<QPointF> food = m_view->board()->destination();
        food && !m_view->board()->needsWholeBoard())
        places << *food;
    m_countdown->keepClearOf(m_view->viewportTransform().map(places));
}

void Stage::showPrompt()
{
    m_banner->say(m_notice.isEmpty() ? m_session.presenter().prompt(m_session, m_preferences.keys)
                                     : m_notice);
}
