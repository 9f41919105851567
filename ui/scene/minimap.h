#pragma once

#include <QWidget>

class BoardScene;

/// The whole board, small, with the part that is in view outlined. A click or a drag goes there.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    explicit Minimap(QWidget *parent);

    void setBoard(BoardScene *board);
    /// Takes the cells that are in view. It moves aside when the scene's focus comes under it.
    void track(const QRectF &inView, QPoint focusInParent);

signals:
    void chosen(QPointF boardPoint);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QTransform boardToWidget() const;

    BoardScene *m_board = nullptr;
    QRectF m_inView;
    QImage m_walls;
    bool m_onTheLeft = false;
};
