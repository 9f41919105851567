#include "ui/widgets/headerbar.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/pillbutton.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>

HeaderBar::HeaderBar(const QList<QAction *> &games, const QList<QAction *> &buttons)
{
    auto *row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setSpacing(0);
    for (QAction *action : games) {
        m_tabs << new PillButton(action, PillButton::Style::Tab);
        row->addWidget(m_tabs.last());
    }
    row->addSpacing(12);

    auto *buttonRow = new QHBoxLayout;
    buttonRow->setSpacing(5);
    row->addLayout(buttonRow);
    for (QAction *action : buttons) {
        m_buttons << new PillButton(action, PillButton::Style::Outlined);
        buttonRow->addWidget(m_buttons.last());
    }
    row->addStretch();

    m_grid = new QGridLayout;
    m_grid->setVerticalSpacing(0);
    m_grid->setHorizontalSpacing(12);
    row->addLayout(m_grid);
    for (int i = 0; i < int(m_values.size()); ++i) {
        m_captions[i] = plainLabel({}, 0.9);
        m_captions[i]->setForegroundRole(QPalette::PlaceholderText);
        m_values[i] = plainLabel();
        for (QLabel *label : {m_captions[i], m_values[i]}) {
            label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_grid->addWidget(label, int(label == m_values[i]), i);
        }
    }
    m_values[0]->setForegroundRole(QPalette::Link);
    setFit(Fit::Roomy);
}

void HeaderBar::setOnBar(QAction *action, bool isOnBar)
{
    action->setProperty("onBar", isOnBar);
}

void HeaderBar::setFigures(const std::array<Figure, 3> &figures)
{
    m_figures = figures;
    if (!m_standsIn)
        showFigures(figures);
}

void HeaderBar::standIn(const std::optional<std::array<Figure, 3>> &figures)
{
    m_standsIn = figures.has_value();
    for (PillButton *tab : std::as_const(m_tabs))
        tab->setBack(m_standsIn);
    showFigures(figures.value_or(m_figures));
    arrange();
}

void HeaderBar::showFigures(const std::array<Figure, 3> &figures)
{
    bool longer = false;
    for (size_t i = 0; i < figures.size(); ++i) {
        longer |= figures[i].value.size() > m_values[i]->text().size()
                  || figures[i].caption != m_captions[i]->text();
        m_captions[i]->setText(figures[i].caption);
        m_values[i]->setTextFormat(figures[i].format);
        m_values[i]->setText(figures[i].value);
    }
    if (longer)
        arrange();
}

void HeaderBar::arrange()
{
    for (PillButton *button : std::as_const(m_buttons))
        button->setVisible(button->defaultAction()->isVisible()
                           && button->defaultAction()->property("onBar").toBool()
                           && (!m_standsIn || button == m_buttons.first()));
    for (const Fit fit : {Fit::Roomy, Fit::Close, Fit::Snug, Fit::Compact}) {
        setFit(fit);
        if (layout()->minimumSize().width() <= width())
            return;
    }
    for (auto last = m_buttons.crbegin();
         last != m_buttons.crend() && layout()->minimumSize().width() > width(); ++last) {
        (*last)->hide();
        setFit(Fit::Compact);
    }
}

QSize HeaderBar::minimumSizeHint() const
{
    // What the compact form takes.
    return {35 * emOf(*this), qMax(m_leastHeight, layout()->minimumSize().height())};
}

void HeaderBar::setFit(Fit fit)
{
    // The board stays where it is when a game with more buttons makes them smaller.
    m_leastHeight = fit == Fit::Snug ? layout()->minimumSize().height() : 0;
    const bool compact = fit == Fit::Compact;
    for (PillButton *button : m_tabs + m_buttons) {
        button->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        button->setFont(scaledFont(font(), fit < Fit::Snug ? 1.12 : 1));
    }
    for (int i = 0; i < int(m_values.size()); ++i) {
        m_values[i]->setFont(scaledFont(font(), compact ? 1.15 : fit == Fit::Snug ? 1.7 : 2, true));
        // Room to grow, so that the figures do not jostle each other as they change.
        const QString room(std::array{6, 4, 3, 0}.at(size_t(fit)), u'0');
        m_grid->setColumnMinimumWidth(i, m_values[i]->fontMetrics().horizontalAdvance(room));
    }

    const int margin = compact ? 8 : 16;
    layout()->setContentsMargins(margin, 4, margin, 7);
    for (QLayout *part : findChildren<QLayout *>())
        part->invalidate();
    layout()->activate();
    updateGeometry();
}

void HeaderBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    const QRect track =
        (m_tabs.first()->geometry() | m_tabs.last()->geometry()).adjusted(-2, -2, 2, 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().alternateBase());
    painter.drawRoundedRect(track, track.height() * 0.28, track.height() * 0.28);
}

void HeaderBar::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}
