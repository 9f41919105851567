#include "ui/pages/pagetile.h"

#include "core/ball/adventure.h"
#include "core/setup/gamecode.h"
#include "ui/dialogs/preview.h"
#include "ui/render/pieces.h"
#include "ui/session/presenter.h"
#include "ui/support/arrows.h"
#include "ui/support/wording.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QVBoxLayout>

namespace {

ElidedLabel *tileTitle(const QString &text, qreal scale)
{
    auto *title = new ElidedLabel;
    title->setText(text);
    title->setForegroundRole(QPalette::WindowText);
    title->setFont(scaledFont(title->font(), scale, true));
    return title;
}

/// At a fractional scale a picture may reach a pixel beyond its place, which the frame must cover.
constexpr QMargins pictureInset(1, 1, 1, 1);

/// Lies over a picture, and rounds its corners.
class PictureFrame : public QWidget
{
protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainterPath corners;
        corners.addRect(rect());
        corners.addRoundedRect(rect() - pictureInset, 7, 7);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(corners, palette().base());
    }
};

class WeekStrip : public QWidget
{
public:
    WeekStrip(DailyProgress progress, QDate today)
        : m_progress(std::move(progress))
        , m_today(today)
    {
        setFixedHeight(2 * emOf(*this));
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const qreal pitch = qMin(width() / 7.0, 1.2 * height());
        for (int back = 0; back < 7; ++back) {
            const QDate date = m_today.addDays(-back);
            const Placement placement(painter, QPointF((6.5 - back) * pitch, height() / 2.0),
                                      qMin<qreal>(pitch, height()));
            painter.setPen(back == 0 ? roundPen(palette().highlight().color(), 0.07) : Qt::NoPen);
            painter.setBrush(palette().alternateBase());
            painter.drawEllipse(QPointF(), 0.45, 0.45);
            if (const std::optional<DailyProgress::Day> day = m_progress.at(date)) {
                painter.scale(0.75, 0.75);
                paintStar(painter, day->isOnTime, palette().base().color());
            } else {
                paintTag(painter, QLocale().dayName(date.dayOfWeek(), QLocale::NarrowFormat), 0.42,
                         palette().placeholderText().color());
            }
        }
    }

private:
    DailyProgress m_progress;
    QDate m_today;
};

} // namespace

PageTile::PageTile()
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    new QVBoxLayout(this);
    column().setSpacing(2);
}

PageTile::PageTile(const QString &title, const QString &line)
    : PageTile()
{
    setAccessibleName(title);
    setAccessibleDescription(line);
    setToolTip(line.toHtmlEscaped().prepend("<p>"));
    column().setContentsMargins(14, 10, 12, 12);
    column().addLayout(m_titleRow = new QHBoxLayout);
    m_titleRow->addWidget(tileTitle(title, 1.25), 1);
    m_titleRow->addStrut(9 * emOf(*this) / 4);
    auto *note = new ElidedLabel;
    note->setText(line);
    column().addWidget(note);
    column().addStretch();
}

void PageTile::addBesideTitle(QWidget *widget)
{
    m_titleRow->addWidget(widget);
}

void PageTile::addFooter(QWidget *widget)
{
    column().addSpacing(4);
    column().addWidget(widget);
}

QBoxLayout &PageTile::column() const
{
    return *static_cast<QBoxLayout *>(layout());
}

void PageTile::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() || underMouse() ? palette().highlight() : palette().mid(),
                        hasFocus() ? 2.5 : 1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 11, 11);
}

void PageTile::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (arrowDirection(event->key()))
        event->ignore(); // The page knows what lies that way.
    else
        QAbstractButton::keyPressEvent(event);
}

KindTile::KindTile(GameKind kind)
    : m_kind(std::move(kind))
    , m_frame(new PictureFrame)
    , m_best(new ElidedLabel)
{
    setAccessibleName(m_kind.title);
    setAccessibleDescription(m_kind.line);
    m_frame->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_frame->setMinimumHeight(13 * emOf(*this) / 2);
    auto *layers = new QGridLayout;
    layers->addWidget(m_frame, 0, 0);
    auto *words = new QHBoxLayout;
    words->setContentsMargins(3, 0, 3, 0);
    words->addWidget(tileTitle(m_kind.title, 1), 1);
    words->addWidget(m_best);
    column().setContentsMargins(7, 7, 7, 7);
    column().setSpacing(4);
    column().addLayout(layers, 1);
    column().addLayout(words);
}

// That of the rules that a click would start or, failing those, of the kind's that were played
// last.
void KindTile::showBest(const QList<ScoreTable> &tables, const Setup &rules)
{
    const auto order = [key = rulesKey(checked(withLatestRules(rules)))](const ScoreTable &table) {
        return std::pair(table.key == key, table.scores.first().record.date);
    };
    const ScoreTable *shown = nullptr;
    for (const ScoreTable &table : tables) {
        const Setup &played = table.rules();
        if (played.game == m_kind.game && !played.drawing && !hasFixedRules(played)
            && m_kind.covers(played) && (!shown || order(table) > order(*shown)))
            shown = &table;
    }
    QStringList tip{m_kind.line};
    m_best->setText(
        shown ? Presenter::of(shown->rules()).result(shown->scores.first().record.outcome).value
              : QString());
    m_best->setFixedWidth(m_best->fontMetrics().horizontalAdvance(m_best->text()) + 2);
    if (shown)
        tip << tr("Your best on %1: %2").arg(Wording::rules(shown->rules()), m_best->text());
    tip.removeAll({});
    setToolTip(tip.join(u'\n'));
}

void KindTile::drawPicture(Look look)
{
    if (!m_picture) {
        m_picture = new Preview;
        m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto *inset = new QVBoxLayout;
        inset->setContentsMargins(pictureInset);
        findChild<QGridLayout *>()->addLayout(inset, 0, 0);
        inset->addWidget(m_picture);
        m_frame->raise();
    }
    look.world = m_kind.world ? m_kind.world : look.world;
    m_picture->showAsPicture(m_kind.sample(), look);
}

bool KindTile::event(QEvent *event)
{
    const bool isChosenByKey = event->type() == QEvent::FocusIn
                               && static_cast<QFocusEvent *>(event)->reason() == Qt::TabFocusReason;
    if (m_picture && (event->type() == QEvent::Enter || isChosenByKey))
        m_picture->replay();
    return PageTile::event(event);
}

QWidget *newWeekStrip(const DailyProgress &progress, QDate today)
{
    return new WeekStrip(progress, today);
}
