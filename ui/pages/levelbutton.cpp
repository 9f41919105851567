#include "ui/pages/levelbutton.h"

#include "ui/render/pieces.h"
#include "ui/support/wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace {

// In diameters of the stone.
constexpr QSizeF levelButtonSize(1.3, 1.6);
constexpr QPointF middleOfStone(0.65, 0.65);

} // namespace

LevelButton::LevelButton(const Level &level, QWidget *parent)
    : QAbstractButton(parent)
    , m_level(level)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setText(QString::number(level.number));
}

void LevelButton::showProgress(const AdventureProgress &progress, const Theme &theme)
{
    m_theme = theme;
    m_stars = progress.starsOf(m_level);
    m_isCurrent = &progress.current() == &m_level && m_stars < 3;
    setEnabled(progress.isOpen(m_level));
    // One padlock a world says enough.
    const Level &before = Level::all().at(qMax(0, m_level.number - 2));
    m_hasPadlock = !isEnabled() && (before.world != m_level.world || progress.isOpen(before));
    setAccessibleName(Wording::rules(m_level.setup));
    setAccessibleDescription(Wording::stars(m_stars));
    setToolTip(isEnabled() ? Wording::joined(Wording::variations(m_level.setup)
                                             << Wording::par(m_level.par))
                           : tr("Solve an earlier level to open this one"));
    update();
}

void LevelButton::place(QPointF centre, int diameter)
{
    setGeometry(QRectF(centre - middleOfStone * diameter, levelButtonSize * diameter).toRect());
}

void LevelButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const qreal diameter = width() / levelButtonSize.width();
    const Placement placement(painter, middleOfStone * diameter, diameter);
    const qreal radius = !isEnabled() ? 0.36 : underMouse() && !isDown() ? 0.5 : 0.47;
    const QColor face = m_isCurrent ? m_theme.ball : m_stars > 0 ? m_theme.wall : m_theme.floor;
    if (hasFocus()) {
        painter.setPen(roundPen(inkOn(m_theme.backdrop), 0.055));
        painter.drawEllipse(QPointF(), 0.59, 0.59);
    }
    paintDisc(painter, {0, 0.06}, radius + 0.02, faded(Qt::black, 0.22));
    painter.setPen(roundPen(m_isCurrent ? rimOf(face) : m_theme.wall, isEnabled() ? 0.07 : 0.04));
    painter.setBrush(face);
    painter.drawEllipse(QPointF(), radius, radius);
    const QColor ink = isEnabled() ? inkOn(face) : mix(face, inkOn(face), 0.5);
    if (m_hasPadlock) {
        const Placement padlock(painter, {}, 0.62);
        paintPadlock(painter, ink);
    } else {
        paintTag(painter, text(), isEnabled() ? 0.42 : 0.32, ink);
    }

    for (int star = 0; star < 3 && m_stars > 0; ++star) {
        const Placement below(painter, QPointF(0.36 * (star - 1), star == 1 ? 0.64 : 0.55), 0.42);
        paintStar(painter, star < m_stars, m_theme.floor);
    }
}

void LevelButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->ignore(); // Left and right follow the trail, and these go to another world.
    else
        QAbstractButton::keyPressEvent(event);
}
