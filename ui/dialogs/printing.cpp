#include "ui/dialogs/printing.h"

#include "core/refusal.h"
#include "ui/dialogs/buttonbox.h"
#include "ui/dialogs/filedialogs.h"
#include "ui/paper/exporting.h"
#include "ui/support/job.h"
#include "ui/support/messages.h"

#include <QFileInfo>
#include <QLayout>
#include <QPaintEngine>
#include <QPrintEngine>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QPushButton>
#include <QToolBar>

namespace {

/// Qt's dialog hands a range that was typed as text to CUPS, and may set it on the printer as well.
QPageRanges rangesLeftToCups(const QPrinter &printer)
{
    constexpr auto cupsOptions = QPrintEngine::PrintEnginePropertyKey(0xfe00); // From qcups_p.h
    const QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype index = options.indexOf("page-ranges");
    return index < 0 ? QPageRanges() : QPageRanges::fromString(options.value(index + 1));
}

QList<int> withCopies(const QList<int> &pages, const QPrinter &printer)
{
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    QList<int> job;
    for (qsizetype i = 0; i < copies * pages.size(); ++i)
        job << pages[printer.collateCopies() ? i % pages.size() : i / copies];
    return job;
}

// The preview wants its pages before the signal returns, so this cannot be a job.
void printWithProgress(const Worksheet &sheet, QPrinter &printer, QDialog &preview)
{
    QProgressDialog progress(preview.parentWidget());
    progress.setLabelText(Worksheet::tr("Drawing…"));
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(300);
    preview.setUpdatesEnabled(false); // Its old pages are being thrown away.
    // The preview closes after printing, and would take a message of its own with it.
    attempt(preview.parentWidget(), [&] {
        const QList<int> pages = pagesToPrint(sheet, printer);
        progress.setMaximum(int(pages.size()));
        sheet.print(printer, pages, [&](int done) {
            progress.setValue(done);
            if (!progress.wasCanceled())
                return;
            // Aborting a preview makes Qt free its pages twice.
            if (printer.paintEngine()->type() != QPaintEngine::Picture)
                printer.abort();
            QMetaObject::invokeMethod(&preview, &QDialog::reject, Qt::QueuedConnection);
            throw Cancelled();
        });
    });
    preview.setUpdatesEnabled(true);
}

/// Qt's own way to print is the last of fifteen small icons.
void addLabelledButtons(QPrintPreviewDialog &preview)
{
    QDialogButtonBox *buttons = newButtonBox(preview, QDialogButtonBox::Close);
    QPushButton *print = buttons->addButton(Worksheet::tr("&Print…"), QDialogButtonBox::ActionRole);
    QObject::connect(print, &QPushButton::clicked,
                     preview.findChild<QToolBar *>()->actions().last(), &QAction::trigger);
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false); // Enter belongs to the boxes for zoom and page.
    buttons->setContentsMargins(10, 4, 10, 10);
    preview.layout()->addWidget(buttons);
}

} // namespace

QList<int> pagesToPrint(const Worksheet &sheet, const QPrinter &printer)
{
    const QPageRanges byCups = rangesLeftToCups(printer);
    const QPageRanges ranges = byCups.isEmpty() ? printer.pageRanges() : byCups;
    QList<int> chosen = sheet.allPages();
    chosen.removeIf([&](int page) { return !ranges.isEmpty() && !ranges.contains(page + 1); });
    if (chosen.isEmpty()) {
        throw Refusal(Worksheet::tr("Nothing was printed, as the last page is page %1.")
                          .arg(sheet.pageCount()));
    }
    QList<int> ordered = chosen;
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::reverse(ordered.begin(), ordered.end());
    if (byCups.isEmpty())
        return withCopies(ordered, printer);

    // CUPS picks by place in the job, so the pages go in the places that it will pick.
    QList<int> job = sheet.allPages();
    for (qsizetype i = 0; i < chosen.size(); ++i)
        job[chosen[i]] = ordered[i];
    return job;
}

bool previewAndPrint(const Worksheet &sheet, QWidget *parent)
{
    if (!attempt(parent, [&] { sheet.checkFits(sheet.bestLayout()); }))
        return false;
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(sheet.bestLayout().pageSize());
    printer.setPageOrientation(sheet.bestLayout().orientation());
    printer.setFullPage(true);
    printer.setPageMargins(sheet.bestLayout().margins(), sheet.bestLayout().units());
    printer.setDocName(sheet.title.isEmpty() ? "Meander" : sheet.title);

    QPrintPreviewDialog dialog(&printer, parent);
    addLabelledButtons(dialog);
    dialog.resize(dialog.sizeHint().expandedTo({820, 640}));
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &dialog,
                     [&](QPrinter *device) { printWithProgress(sheet, *device, dialog); });
    dialog.exec();
    return true;
}

void askAndExport(const Worksheet &sheet, const QString &baseName, const QStringList &filters,
                  QWidget *parent, const std::function<void(const QString &)> &written)
{
    const QString path = askForFileToSave(parent, Worksheet::tr("Export"), baseName, filters);
    if (path.isEmpty())
        return;
    const auto write = [sheet, path](Progress &progress) {
        exportSheet(sheet, path, progress);
        return QFileInfo(path).fileName();
    };
    Job::start(*parent, Worksheet::tr("Drawing…"), write,
               [written](QFuture<QString> name) { written(name.takeResult()); });
}
