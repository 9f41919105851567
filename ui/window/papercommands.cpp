#include "ui/window/papercommands.h"

#include "ui/dialogs/printing.h"
#include "ui/dialogs/worksheetdialog.h"
#include "ui/paper/exporting.h"
#include "ui/paper/figure.h"
#include "ui/support/job.h"
#include "ui/support/messages.h"
#include "ui/support/wording.h"

#include <QClipboard>
#include <QGuiApplication>

PaperCommands::PaperCommands(QWidget &window, const Commands &commands, Session &session,
                             const Preferences &preferences)
    : m_window(window)
    , m_session(session)
    , m_preferences(preferences)
    , m_withSolution(commands[Command::WithSolution])
{
    for (const auto &[command, run] : {std::pair(Command::Print, &PaperCommands::print),
                                       {Command::Export, &PaperCommands::exportMaze},
                                       {Command::CopyPicture, &PaperCommands::copyPicture}}) {
        commands.on(command, this, [this, run = run] {
            if (attempt(&m_window, [this] { checkPrints(m_session.match().setup().puzzle); }))
                (this->*run)();
        });
    }
    commands.on(Command::Worksheets, this, [this] {
        WorksheetDialog dialog(m_preferences.look.wallPercent, &m_window);
        connect(&dialog, &WorksheetDialog::saved, this, &PaperCommands::sayWasSaved);
        dialog.exec();
    });
}

Worksheet PaperCommands::currentSheet() const
{
    const Setup &setup = m_session.match().setup();
    const bool solved = m_withSolution->isChecked();

    return {.mazes = {setup},
            .answers = solved ? Worksheet::Answers::OnTheMaze : Worksheet::Answers::None,
            .wallPercent = m_preferences.look.wallPercent,
            .title = setup.drawing ? setup.drawing->title : QString()};
}

void PaperCommands::noteSight(Sight withoutSolution)
{
    m_session.noteSight(m_withSolution->isChecked() ? Sight::Way : withoutSolution);
}

void PaperCommands::sayWasSaved(const QString &name)
{
    emit notice(tr("Saved %1").arg(name));
}

void PaperCommands::print()
{
    if (previewAndPrint(currentSheet(), &m_window))
        noteSight(Sight::MazeOnScreen);
}

void PaperCommands::exportMaze()
{
    QStringList filters{tr("PDF document (*.pdf)"), tr("SVG drawing (*.svg)"),
                        tr("PNG picture (*.png)")};
    if (m_session.match().setup().isOnSquares() && !m_session.match().setup().isPuzzle())
        filters << tr("Text (*.txt)") << tr("Text of blocks (*.maze)")
                << tr("Table of 0 and 1 (*.csv)");
    const auto written = [this](const QString &name) {
        sayWasSaved(name);
        noteSight(Sight::MazeOnPaper);
    };
    askAndExport(currentSheet(), Wording::fileName(m_session.match().setup()), filters, &m_window,
                 written);
}

void PaperCommands::copyPicture()
{
    const auto draw = [sheet = currentSheet()](Progress &) { return pictureOf(sheet); };
    Job::start(m_window, tr("Drawing…"), draw, [this](QFuture<QImage> picture) {
        QGuiApplication::clipboard()->setImage(picture.takeResult());
        emit notice(tr("Copied a picture of the maze"));
        noteSight(Sight::MazeOnPaper);
    });
}
