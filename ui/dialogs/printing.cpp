#include "ui/dialogs/printing.h"

#include "ui/dialogs/filedialogs.h"
#include "ui/paper/exporting.h"
#include "ui/support/job.h"
#include "ui/support/messages.h"

#include <QFileInfo>
#include <QPrintPreviewDialog>
#include <QPrinter>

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
                     [&](QPrinter *device) { attempt(&dialog, [&] { sheet.print(*device); }); });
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
