#pragma once

#include "ui/widgets/glyphs.h"
#include "ui/widgets/labels.h"

#include <QToolButton>

/// The rounded button of the bars and cards. It shows an action, like any QToolButton.
class PillButton : public QToolButton
{
    Q_OBJECT

public:
    enum class Style : quint8 {
        Outlined,
        Primary,
        Tab,  ///< Filled while it is checked.
        Chip, ///< A small tab.
        Link, ///< Words in the accent colour.
    };

    PillButton(QAction *action, Style style, QWidget *parent = nullptr);

    /// The button shows its action's glyph; with Qt::ToolButtonIconOnly, nothing else.
    static void setGlyph(QAction *action, Glyph glyph) { action->setProperty("glyph", int(glyph)); }

    /// A tab that is set back stays unfilled, as when something else is shown in its place.
    void setBack(bool isBack);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Glyph glyph() const;
    QString label() const;
    QFont labelFont() const;
    int glyphSize() const { return glyph() == Glyph::None ? 0 : emOf(*this); }
    int contentWidth() const;

    Style m_style;
    bool m_isBack = false;
};
