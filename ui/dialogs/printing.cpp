#include "ui/dialogs/printing.h"

#include "ui/dialogs/filedialogs.h"
#include "ui/paper/exporting.h"
#include "ui/support/job.h"
#include "ui/support/messages.h"

#include <QFileInfo>
#include <QPaintEngine>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QProgressDialog>

namespace {

// The preview wants its pages before the signal returns, so this cannot be a job.
void printWithProgress(const Worksheet &sheet, QPrinter &printer, QDialog &preview)
{
    QProgressDialog progress(preview.parentWidget());
    progress.setLabelText(Worksheet::tr("Drawing…"));
    progress.setMaximum(sheet.pageCount());
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(300);
    preview.setUpdatesEnabled(false); // Its old pages are being thrown away.
    attempt(&preview, [&] {
        sheet.print(printer, [&](int page) {
            progress.setValue(page);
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

} // namespace

void previewAndPrint(const Worksheet &sheet, QWidget *parent)
{
    if (!attempt(parent, [&] { sheet.checkFits(sheet.bestLayout()); }))
        return;
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(sheet.bestLayout().pageSize());
    printer.setPageOrientation(sheet.bestLayout().orientation());
    printer.setFullPage(true);
    printer.setDocName(sheet.title.isEmpty() ? "Meander" : sheet.title);

    QPrintPreviewDialog dialog(&printer, parent);
    dialog.resize(dialog.sizeHint().expandedTo({820, 640}));
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &dialog,
                     [&](QPrinter *device) { printWithProgress(sheet, *device, dialog); });
    dialog.exec();
}

QString askAndExport(const Worksheet &sheet, const QString &baseName, const QStringList &filters,
                     QWidget *parent)
{
    const QString path = askForFileToSave(parent, Worksheet::tr("Export"), baseName, filters);
    const bool written = !path.isEmpty() && attempt(parent, [&] {
        runJob(parent, Worksheet::tr("Drawing…"),
               [&](Progress &progress) { exportSheet(sheet, path, progress); });
    });
    return written ? QFileInfo(path).fileName() : QString();
}
