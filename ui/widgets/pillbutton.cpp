#include "ui/widgets/pillbutton.h"

#include "ui/render/theme.h"
#include "ui/support/arrows.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

PillButton::PillButton(QAction *action, Style style, QWidget *parent)
    : QToolButton(parent)
    , m_style(style)
{
    setDefaultAction(action);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus); // A click must not take the keys from the board.
}

void PillButton::setBack(bool isBack)
{
    m_isBack = isBack;
    update();
}

Glyph PillButton::glyph() const
{
    const bool showsGlyph =
        m_style == Style::Outlined && toolButtonStyle() != Qt::ToolButtonTextOnly;
    return showsGlyph ? Glyph(defaultAction()->property("glyph").toInt()) : Glyph::None;
}

QString PillButton::label() const
{
    const bool iconOnly = toolButtonStyle() == Qt::ToolButtonIconOnly && glyph() != Glyph::None;
    return iconOnly ? QString() : defaultAction()->iconText();
}

QFont PillButton::labelFont() const
{
    QFont bold = font();
    bold.setBold(m_style == Style::Primary || m_style == Style::Tab);
    return bold;
}

int PillButton::contentWidth() const
{
    const int gap = label().isEmpty() ? 0 : glyphSize() / 2;
    return glyphSize() + gap + QFontMetrics(labelFont()).horizontalAdvance(label());
}

QSize PillButton::sizeHint() const
{
    const int em = emOf(*this);
    const bool compact = toolButtonStyle() == Qt::ToolButtonIconOnly;
    if (m_style == Style::Chip || m_style == Style::Link)
        return {contentWidth() + (compact ? em * 2 / 3 : em * 5 / 4), em * 7 / 4};
    const int height = em * 5 / 2;
    const int padding = m_style == Style::Primary ? 3 * em : compact ? em * 5 / 4 : 2 * em;
    return {qMax(height, contentWidth() + padding), height};
}

void PillButton::paintEvent(QPaintEvent * /*event*/)
{
    const QColor accent = palette().highlight().color();
    const QColor surface = palette().window().color();
    const bool isLit = isChecked() && !m_isBack;
    const bool filled = m_style == Style::Primary || (m_style == Style::Tab && isLit);
    const bool tinted = !filled && isLit;
    const QColor ink = filled                             ? palette().highlightedText().color()
                       : tinted || m_style == Style::Link ? accent
                       : m_style == Style::Chip           ? palette().placeholderText().color()
                                                          : palette().buttonText().color();
    const qreal press = !isEnabled() ? 0 : isDown() ? 0.16 : underMouse() ? 0.08 : 0;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF shape = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const qreal radius = height() * 0.26;
    painter.setPen(m_style == Style::Outlined ? QPen(tinted ? accent : palette().mid().color())
                                              : Qt::NoPen);
    painter.setBrush(filled ? mix(accent, surface, press)
                            : faded(tinted ? accent : ink, press + (tinted ? 0.1 : 0)));
    painter.drawRoundedRect(shape, radius, radius);
    if (hasFocus()) {
        const qreal inset = filled ? 2.5 : 0.5;
        painter.setPen(QPen(filled ? ink : accent, filled ? 1 : 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(shape.adjusted(inset, inset, -inset, -inset), radius - inset,
                                radius - inset);
    }

    const QRectF content((width() - contentWidth()) / 2.0, 0, contentWidth(), height());
    paintGlyph(
        painter, glyph(),
        {content.left(), (height() - glyphSize()) / 2.0, qreal(glyphSize()), qreal(glyphSize())},
        ink);
    painter.setPen(ink);
    painter.setFont(labelFont());
    painter.drawText(content, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, label());
}

void PillButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (arrowDirection(event->key()))
        event->ignore(); // They steer, and a late one must not move the focus on a card.
    else
        QToolButton::keyPressEvent(event);
}
