#pragma once

#include "core/ball/adventure.h"
#include "ui/render/theme.h"

#include <QAbstractButton>

/// A level on the map: a stone with its number, and its stars below.
class LevelButton : public QAbstractButton
{
    Q_OBJECT

public:
    LevelButton(const Level &level, QWidget *parent);

    const Level &level() const { return m_level; }
    void showProgress(const AdventureProgress &progress, const Theme &theme);
    /// The stone's middle goes there.
    void place(QPointF centre, int diameter);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    const Level &m_level;
    Theme m_theme;
    int m_stars = 0;
    bool m_isCurrent = false;
    bool m_hasPadlock = false;
};
