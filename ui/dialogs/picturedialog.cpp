#include "ui/dialogs/picturedialog.h"

#include "ui/dialogs/buttonbox.h"
#include "ui/dialogs/pictureview.h"
#include "ui/dialogs/printing.h"
#include "ui/paper/pictures/imaging.h"
#include "ui/paper/worksheet.h"
#include "ui/support/job.h"
#include "ui/support/wording.h"
#include "ui/widgets/labels.h"

#include <QPushButton>
#include <QVBoxLayout>

PictureDialog::PictureDialog(const QImage &picture, QString title, const Look &look,
                             QWidget *parent)
    : QDialog(parent)
    , m_whole(picture)
    , m_title(std::move(title))
    , m_wallPercent(look.wallPercent)
    , m_view(new PictureView(look.theme))
    , m_finding(plainLabel({}, 1.1, true))
    , m_advice(noteLabel())
{
    setWindowTitle(tr("Maze from a Picture"));
    auto *buttons = newButtonBox(*this, QDialogButtonBox::Close);
    m_play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    m_way = buttons->addButton(tr("Show the &Way"), QDialogButtonBox::ActionRole);
    m_print = buttons->addButton(tr("P&rint…"), QDialogButtonBox::ActionRole);
    m_uncrop = buttons->addButton(tr("&Uncrop"), QDialogButtonBox::ResetRole);
    m_play->setDefault(true);
    m_way->setCheckable(true);
    m_finding->setWordWrap(true);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_view, 1);
    for (QLabel *label : {m_finding, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(buttons);
    m_view->setMinimumSize(240, 160);
    resize(parent->size() * 0.94);

    connect(m_way, &QPushButton::toggled, this, [this] { describe(); });
    connect(m_print, &QPushButton::clicked, this, &PictureDialog::print);
    connect(m_uncrop, &QPushButton::clicked, this, [this] { read(m_whole.rect()); });
    connect(m_view, &PictureView::endsMoved, this, [this] { describe(); });
    connect(m_view, &PictureView::cropped, this,
            [this](const QRect &pixels) { read(pixels.translated(m_part.topLeft())); });
    read(m_whole.rect());
}

void PictureDialog::read(const QRect &part)
{
    m_part = part;
    const QImage picture = part == m_whole.rect() ? m_whole : m_whole.copy(part);
    m_view->setPicture(picture, nullptr);
    m_maze.reset();
    describe(tr("Reading the picture…"));
    m_advice->clear();
    const auto work = [picture, title = m_title](Progress &progress) {
        return PictureMaze(picture, title, {}, progress);
    };
    Job::start(*this, tr("Reading the picture…"), work, [this, picture](QFuture<PictureMaze> read) {
        try {
            m_view->setPicture(picture, &m_maze.emplace(read.takeResult()));
            describe();
            m_play->setFocus();
        } catch (const Refusal &refusal) {
            describe(refusal.message());
        } catch (const Cancelled &) {
            describe(tr("The picture has not been read."));
        }
    });
}

void PictureDialog::describe(const QString &problem)
{
    const std::optional<Route> route = m_maze ? shortestRoute(m_maze->maze()) : std::nullopt;
    const bool showsWay = route && m_way->isChecked();
    m_view->setRoute(showsWay ? *route : Route());
    m_play->setEnabled(m_maze.has_value());
    m_print->setEnabled(m_maze.has_value());
    m_way->setEnabled(route.has_value());
    m_uncrop->setVisible(m_part != m_whole.rect());
    if (!m_maze) {
        m_finding->setText(problem);
        m_advice->setText(hasLeptonica() ? tr("Drag a box round one maze to try again.")
                                         : QString());
        return;
    }
    m_finding->setText(
        Wording::joined({Wording::size(m_maze->setup()),
                         route ? tr("the way is %1").arg(Wording::moves(int(route->size())))
                               : tr("no way joins these ends")}));
    m_advice->setText(tr("Drag the ball or the flag to move it, or drag a box to crop."));
    if (showsWay)
        emit wayShown();
}

void PictureDialog::print()
{
    previewAndPrint(
        {.mazes = {m_maze->setup()},
         .answers = m_way->isChecked() ? Worksheet::Answers::OnTheMaze : Worksheet::Answers::None,
         .wallPercent = m_wallPercent,
         .title = m_title},
        this);
}
