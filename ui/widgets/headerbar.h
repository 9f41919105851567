#pragma once

#include <QWidget>

#include <array>

class PillButton;
class QGridLayout;
class QLabel;

/// The bar above the board: which game, its buttons, and three figures.
class HeaderBar : public QWidget
{
    Q_OBJECT

public:
    struct Figure
    {
        QString caption;
        QString value;
        Qt::TextFormat format = Qt::PlainText;

        bool operator==(const Figure &) const = default;
    };

    HeaderBar(const QList<QAction *> &games, const QList<QAction *> &buttons);

    /// Whether a visible action gets its button.
    static void setOnBar(QAction *action, bool isOnBar);

    void setFigures(const std::array<Figure, 3> &figures);
    /// Shows the buttons of the visible actions, without their words if room is short, and
    /// without the last of them if it still is.
    void arrange();
    /// On a page that is no game: those figures, and only the first button.
    void standIn(const std::optional<std::array<Figure, 3>> &figures);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class Fit : quint8 { Roomy, Close, Snug, Compact };

    void showFigures(const std::array<Figure, 3> &figures);

    void setFit(Fit fit);

    QList<PillButton *> m_tabs;
    QList<PillButton *> m_buttons;
    std::array<QLabel *, 3> m_captions{};
    std::array<QLabel *, 3> m_values{};
    std::array<Figure, 3> m_figures;
    QGridLayout *m_grid;
    bool m_standsIn = false;
    int m_leastHeight = 0;
};
