#pragma once

#include "ui/scene/boardscene.h"
#include "ui/scene/camera.h"

#include <QGraphicsView>

/// Shows a BoardScene through a Camera.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    /// Keeps the camera as it is, for the same board in another look.
    void setBoard(std::unique_ptr<BoardScene> board);
    BoardScene *board() const { return m_board.get(); }
    /// The cell size that the look asks for, on the scene's focus.
    void resetCamera();
    void setBoardMargins(const QMargins &margins);

    /// Returns true while anything is still moving.
    bool animate(int elapsedMs);

    /// As column and row, if there is one at that point of the viewport.
    std::optional<QPoint> cellAt(QPointF point) const;

signals:
    void pointedAt(std::optional<QPoint> cell);

protected:
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Returns the device pixels to a logical one.
    qreal measureViewport();
    void applyCamera();

    std::unique_ptr<BoardScene> m_board;
    Camera m_camera;
    QMargins m_margins{12, 12, 12, 12};
    bool m_cameraIsAutomatic = true;
};
