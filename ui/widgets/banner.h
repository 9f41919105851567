#pragma once

#include <QLabel>

/// A line of text in a dark pill, floating over the board. It is hidden while it has none.
class Banner : public QLabel
{
    Q_OBJECT

public:
    Banner(QWidget *parent, qreal textScale, Qt::Alignment place);

    void say(const QString &text);
    /// Call when the parent changes size.
    void reposition();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Qt::Alignment m_place;
};
