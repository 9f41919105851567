#include "ui/window/padcontrol.h"

#include "ui/support/arrows.h"
#include "ui/support/job.h"
#include "ui/widgets/card.h"
#include "ui/window/stage.h"

#include <QApplication>
#include <QPointer>
#include <QWindow>

namespace {

/// Returns true if a widget took it.
bool sendPadKey(QWidget *receiver, QEvent::Type type, const Key &key)
{
    QKeyEvent event(type, key.code, Qt::NoModifier, key.position, 0, 0);
    return QCoreApplication::sendEvent(receiver, &event) && event.isAccepted();
}

/// Posted, as it may open a dialog, which the pad must be able to work.
void postPadTap(QWidget *receiver, Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(receiver, new QKeyEvent(type, key, Qt::NoModifier));
}

QWidget *focusIn(QWidget *panel)
{
    QWidget *focused = panel->window()->focusWidget();
    return focused && panel->isAncestorOf(focused) ? focused : panel;
}

} // namespace

PadControl::PadControl(QWidget &window, Stage &stage, const Commands &commands, Session &session,
                       const KeyMap &keys)
    : m_window(window)
    , m_stage(stage)
    , m_commands(commands)
    , m_session(session)
    , m_keys(keys)
{
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &PadControl::followActivation);
    connect(&m_gamepads, &Gamepads::changed, this, &PadControl::follow);
    m_repeating.callOnTimeout(this, &PadControl::repeat);
}

// A pad has no focus of its own: it would steer here while its player is in another program.
void PadControl::followActivation()
{
    const QWidget *active = QApplication::activeWindow();
    while (active && active != &m_window)
        active = active->parentWidget();
    m_isActive = active != nullptr;
    m_gamepads.setListening(m_isActive);
}

void PadControl::follow(const PadStates &states)
{
    for (int pad = 0; pad < int(states.size()); ++pad) {
        if (states[pad]) {
            if (!m_seats[pad])
                m_seats[pad] = Seat();
            followPad(pad, *states[pad]);
        } else if (m_seats[pad]) {
            followPad(pad, {});
            m_seats[pad].reset();
            m_session.pause();
        }
    }
}

void PadControl::followPad(int pad, const PadState &state)
{
    Seat &seat = *m_seats[pad];
    const BallRules *ball = m_session.match().ball();
    const bool hasDiagonals = ball && ball->board().mesh() && !panel();
    const unsigned down = state.buttons | seat.stick.follow(state, hasDiagonals);
    const unsigned fresh = down & ~std::exchange(seat.buttons, down);
    for (const Direction direction : allDirections) {
        if (!(down & bitOf(direction)))
            letGo(seat, direction);
    }
    for (int button = 0; m_isActive && button < PadState::ButtonCount; ++button) {
        if (fresh & 1U << button)
            press(pad, PadState::Button(button));
    }
}

void PadControl::press(int pad, PadState::Button button)
{
    if (button <= PadState::Left)
        panel() ? startRepeating(Direction(button)) : steer(pad, Direction(button));
    else if (button == PadState::Back)
        trigger(Command::Games);
    else
        panel() ? pressOffBoard(button) : pressOnBoard(button);
}

void PadControl::steer(int pad, Direction direction)
{
    const int people = m_session.match().setup().people;
    if (people > 1 && pad >= people)
        return;
    const Key key =
        people > 1 ? m_keys[KeyMap::bindingFor(pad, direction)] : Key{arrowKey(direction)};
    m_seats[pad]->heldKeys[direction] = key;
    m_stage.setFocus();
    sendPadKey(&m_stage.view(), QEvent::KeyPress, key);
}

void PadControl::letGo(Seat &seat, Direction direction)
{
    if (seat.heldKeys.contains(direction))
        sendPadKey(&m_stage.view(), QEvent::KeyRelease, seat.heldKeys.take(direction));
}

void PadControl::pressOnBoard(PadState::Button button)
{
    const bool isPaused = m_session.phase() == Session::Phase::Paused;
    // A stray thumb must not end a game of Snake, which others may be playing too.
    const bool isRacing = m_session.isTicking() && m_session.traits().movesByItself;
    if (button == PadState::Start)
        trigger(m_session.takesInput() ? Command::Pause : Command::Next);
    else if (button == PadState::A)
        trigger(isPaused ? Command::Pause : Command::Wait);
    else if (button == PadState::B)
        trigger(Command::Undo);
    else if (button == PadState::X)
        trigger(Command::Hint);
    else if (button == PadState::Y && !isRacing)
        trigger(Command::Restart);
}

void PadControl::pressOffBoard(PadState::Button button)
{
    if (focusIn(panel()) == panel() && !panel()->isWindow())
        stepFocus(true);
    if (button == PadState::A || button == PadState::Start)
        postPadTap(focusIn(panel()), Qt::Key_Return);
    else if (button == PadState::B)
        postPadTap(focusIn(panel()), Qt::Key_Escape);
    else if (button == PadState::Y && m_stage.isVisible())
        trigger(Command::Restart);
    else if (button == PadState::LeftShoulder || button == PadState::RightShoulder)
        stepFocus(button == PadState::RightShoulder);
}

// Not on the card, where a direction that is still held for steering would spin the focus.
void PadControl::startRepeating(Direction direction)
{
    constexpr int delayMs = 400;
    m_repeated = direction;
    if (!qobject_cast<Card *>(panel()))
        m_repeating.start(delayMs);
    moveFocus(direction);
}

void PadControl::repeat()
{
    constexpr int intervalMs = 110;
    const auto holdsIt = [this](const std::optional<Seat> &seat) {
        return seat && seat->buttons & bitOf(m_repeated);
    };
    if (!m_isActive || !panel() || std::ranges::none_of(m_seats, holdsIt))
        return m_repeating.stop();
    m_repeating.start(intervalMs);
    moveFocus(m_repeated);
}

// Where arrows mean nothing, as on the card, a direction goes to the next control.
void PadControl::moveFocus(Direction direction)
{
    const QPointer<QWidget> before = focusIn(panel());
    const Key key{arrowKey(direction)};
    const bool isTaken = before != panel() && sendPadKey(before, QEvent::KeyPress, key);
    if (!before || !panel())
        return;
    sendPadKey(before, QEvent::KeyRelease, key);
    if (!isTaken)
        stepFocus(direction == Direction::Right || direction == Direction::Down);
    else if (focusIn(panel()) == panel()) // It went past the last control.
        before->setFocus(Qt::TabFocusReason);
}

// As Tab does, but round the panel alone.
void PadControl::stepFocus(bool forward)
{
    QWidget *const within = panel();
    QWidget *const first = focusIn(within);
    QWidget *next = first;
    do {
        next = forward ? next->nextInFocusChain() : next->previousInFocusChain();
    } while (next != first
             && !(within->isAncestorOf(next) && next->isVisible() && next->isEnabled()
                  && next->focusPolicy() & Qt::TabFocus && !next->focusProxy()));
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
}

void PadControl::trigger(Command command)
{
    QAction *action = m_commands[command];
    const bool isOffered = action->isVisible() && action->isEnabled() && !Job::isAnyRunning()
                           && !(panel() && panel()->isWindow());
    if (isOffered)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

QWidget *PadControl::panel() const
{
    for (QWidget *window : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                            QApplication::activeWindow()}) {
        if (window && window != &m_window)
            return window;
    }
    if (!m_stage.isVisible())
        return m_stage.parentWidget();
    for (Card *card : m_stage.findChildren<Card *>()) {
        if (card->isVisible())
            return card;
    }
    return nullptr;
}
