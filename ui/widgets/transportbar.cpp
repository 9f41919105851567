#include "ui/widgets/transportbar.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/pillbutton.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>

TransportBar::TransportBar()
    : m_playPause(new QAction(tr("Play"), this))
    , m_speed(new QComboBox)
    , m_caption(new ElidedLabel)
    , m_column(new QVBoxLayout(this))
    , m_row(new QHBoxLayout)
{
    m_column->setContentsMargins(12, 8, 12, 8);
    m_column->addLayout(m_row);
    m_row->setSpacing(6);
    m_playPause->setShortcuts({Qt::Key_Space, Qt::Key_P});
    PillButton::setGlyph(m_playPause, Glyph::Play);
    connect(m_playPause, &QAction::triggered, this, [this] { setPlaying(!m_playing); });

    auto *step = new QAction(tr("Step"), this);
    step->setShortcut(Qt::Key_Period);
    step->setToolTip(tr("Step (.)"));
    PillButton::setGlyph(step, Glyph::Step);
    connect(step, &QAction::triggered, this, [this] {
        setPlaying(false);
        emit stepRequested();
    });

    for (const qreal speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0})
        m_speed->addItem(QLocale().toString(speed) + "×", speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));

    addButton(m_playPause);
    addButton(step);
    m_row->addSpacing(6);
    m_row->addWidget(m_caption, 1);
    m_row->addWidget(m_speed);
}

void TransportBar::setCaption(const QString &text)
{
    m_caption->setText(text);
}

QSlider *TransportBar::addSlider()
{
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Position"));
    m_column->insertWidget(0, slider);
    return slider;
}

void TransportBar::addButton(QAction *action)
{
    auto *button = new PillButton(action, PillButton::Style::Outlined);
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_row->addWidget(button);
}

void TransportBar::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) == playing)
        return;
    PillButton::setGlyph(m_playPause, playing ? Glyph::Pause : Glyph::Play);
    m_playPause->setText(playing ? tr("Pause") : tr("Play"));
    emit playingChanged(playing);
}

qreal TransportBar::speed() const
{
    return m_speed->currentData().toReal();
}
