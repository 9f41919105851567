#include "ui/settings/calmstyle.h"

#include "ui/render/pieces.h"

#include <QAbstractSpinBox>
#include <QPainter>
#include <QStyleOption>

namespace {

constexpr qreal controlRadius = 7;

bool isIn(const QStyleOption &option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isDefaultButton(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && button->features & QStyleOptionButton::DefaultButton
           && isIn(*option, QStyle::State_Enabled);
}

void paintBox(QPainter &painter, const QRectF &box, const QBrush &fill, const QPen &rim,
              qreal radius = controlRadius)
{
    const Placement placement(painter, {});
    const qreal inset = rim.style() == Qt::NoPen ? 0 : rim.widthF() / 2;
    painter.setPen(rim);
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

QPen rimOfControl(const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    if (isIn(option, QStyle::State_HasFocus))
        return {palette.highlight(), 2};
    const qreal strength = !isIn(option, QStyle::State_Enabled)    ? 0
                           : isIn(option, QStyle::State_MouseOver) ? 0.7
                                                                   : 0.3;
    return {mix(palette.mid().color(), palette.placeholderText().color(), strength)};
}

void paintChevron(QPainter &painter, const QStyleOption &option, QPointF centre, int way,
                  bool isEnabled)
{
    const Placement placement(painter, centre);
    painter.setPen(roundPen(
        isEnabled ? option.palette.placeholderText().color() : option.palette.mid().color(), 1.5));
    painter.drawPolyline(QPolygonF({{-3.5, -1.7 * way}, {0, 1.7 * way}, {3.5, -1.7 * way}}));
}

void paintPushButton(QPainter &painter, const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    const qreal press = option.state & (QStyle::State_Sunken | QStyle::State_On)        ? 0.16
                        : isIn(option, QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.07
                                                                                        : 0;
    if (!isDefaultButton(&option))
        return paintBox(painter, option.rect,
                        mix(palette.window().color(), palette.text().color(), press),
                        rimOfControl(option));
    paintBox(painter, option.rect,
             mix(palette.highlight().color(), palette.window().color(), press), Qt::NoPen);
    if (isIn(option, QStyle::State_HasFocus))
        paintBox(painter, option.rect.adjusted(2, 2, -2, -2), Qt::NoBrush,
                 palette.highlightedText().color(), controlRadius - 2);
}

void paintCheckBox(QPainter &painter, const QStyleOption &option)
{
    const QPalette &palette = option.palette;
    const bool isOn = isIn(option, QStyle::State_On);
    const QColor accent =
        isIn(option, QStyle::State_Enabled) ? palette.highlight().color() : palette.mid().color();
    paintBox(painter, option.rect, isOn ? accent : palette.base(),
             isOn ? QPen(accent) : QPen(palette.placeholderText(), 1), 4);
    if (!isOn)
        return;
    const Placement placement(painter, QRectF(option.rect).center(), option.rect.width());
    painter.setPen(roundPen(palette.highlightedText().color(), 0.14));
    painter.drawPolyline(QPolygonF({{-0.25, 0.02}, {-0.07, 0.2}, {0.26, -0.2}}));
}

void paintRadioButton(QPainter &painter, const QStyleOption &option)
{
    const bool isOn = isIn(option, QStyle::State_On);
    const Placement placement(painter, QRectF(option.rect).center(), option.rect.width());
    painter.setPen(isOn ? QPen(option.palette.highlight(), 0.3)
                        : QPen(option.palette.placeholderText(), 0.07));
    painter.setBrush(option.palette.base());
    painter.drawEllipse(QPointF(), isOn ? 0.35 : 0.46, isOn ? 0.35 : 0.46);
}

void paintProgress(QPainter &painter, const QStyleOptionProgressBar &bar, bool isGroove)
{
    constexpr qreal thickness = 8;
    const int words = bar.textVisible ? bar.fontMetrics.horizontalAdvance("100/100") : 0;
    QRectF track(bar.rect.left(), (bar.rect.height() - thickness) / 2, bar.rect.width() - words,
                 thickness);
    if (!isGroove)
        track.setWidth(track.width() * qMax(0, bar.progress - bar.minimum)
                       / qMax(1, bar.maximum - bar.minimum));
    paintBox(painter, track, isGroove ? bar.palette.mid() : bar.palette.highlight(), Qt::NoPen,
             thickness / 2);
}

} // namespace

void CalmStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return paintPushButton(*painter, *option);
    case PE_IndicatorCheckBox:
        return paintCheckBox(*painter, *option);
    case PE_IndicatorRadioButton:
        return paintRadioButton(*painter, *option);
    case PE_PanelLineEdit: // One inside a spin box or a combo box has no frame, and needs no
                           // ground.
        if (frame && frame->lineWidth > 0)
            paintBox(*painter, option->rect, option->palette.base(), rimOfControl(*option));
        return;
    case PE_FrameTabWidget:
        return painter->fillRect(
            QRect(option->rect.topLeft() + QPoint(0, 1), QSize(option->rect.width(), 1)),
            option->palette.mid());
    case PE_IndicatorArrowDown: // Of a button with a menu, which is the calendar's month.
    case PE_FrameTabBarBase:
        return;
    case PE_FrameFocusRect: // A push button shows its own.
        if (!widget || !widget->inherits("QPushButton"))
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void CalmStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const QRect &rect = option->rect;
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    if (element == CE_PushButtonLabel && isDefaultButton(option)) {
        QStyleOptionButton lit = *qstyleoption_cast<const QStyleOptionButton *>(option);
        lit.palette.setBrush(QPalette::ButtonText, palette.highlightedText());
        QProxyStyle::drawControl(element, &lit, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        if (option->state & (State_Selected | State_MouseOver))
            paintBox(*painter, QRect(rect.left() + 6, rect.bottom() - 2, rect.width() - 12, 3),
                     isIn(*option, State_Selected) ? palette.highlight() : palette.mid(), Qt::NoPen,
                     1.5);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, palette.base());
        painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), palette.mid());
    } else if (bar && element == CE_ProgressBarLabel) {
        drawItemText(painter, rect, Qt::AlignRight | Qt::AlignVCenter, palette, true, bar->text,
                     QPalette::PlaceholderText);
    } else if (bar && (element == CE_ProgressBarGroove || element == CE_ProgressBarContents)) {
        paintProgress(*painter, *bar, element == CE_ProgressBarGroove);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void CalmStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const QPalette &palette = option->palette;
    const auto part = [&](SubControl which) {
        return QRectF(subControlRect(control, option, which, widget));
    };
    const bool isEnabled = isIn(*option, State_Enabled);
    if (control == CC_ComboBox) {
        paintBox(*painter, option->rect, palette.base(), rimOfControl(*option));
        paintChevron(*painter, *option, part(SC_ComboBoxArrow).center() - QPointF(2, 0), 1,
                     isEnabled);
    } else if (const auto *spin = qstyleoption_cast<const QStyleOptionSpinBox *>(option)) {
        paintBox(*painter, option->rect, palette.base(), rimOfControl(*option));
        paintChevron(*painter, *option, part(SC_SpinBoxUp).center() + QPointF(-2, 1), -1,
                     isEnabled && spin->stepEnabled & QAbstractSpinBox::StepUpEnabled);
        paintChevron(*painter, *option, part(SC_SpinBoxDown).center() - QPointF(2, 1), 1,
                     isEnabled && spin->stepEnabled & QAbstractSpinBox::StepDownEnabled);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, palette.window());
        paintBox(
            *painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
            faded(palette.placeholderText().color(), isIn(*option, State_MouseOver) ? 0.9 : 0.5),
            Qt::NoPen, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize CalmStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return usual + QSize(12, 6);
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit:
        return usual + QSize(4, 3);
    case CT_TabBarTab:
        return usual + QSize(0, 4);
    default:
        return usual;
    }
}

int CalmStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 12;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int CalmStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, data);
}
