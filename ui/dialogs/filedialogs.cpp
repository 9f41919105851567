#include "ui/dialogs/filedialogs.h"

#include "ui/support/memory.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace {

QString startingFolder()
{
    for (const QString &folder :
         {QFileInfo(Memory::recentFiles().value(0)).absolutePath(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

} // namespace

QString askForFileToOpen(QWidget *window, const QString &title, const QStringList &filters)
{
    return QFileDialog::getOpenFileName(window, title, startingFolder(), filters.join(";;"));
}

QString askForFileToSave(QWidget *window, const QString &title, const QString &baseName,
                         const QStringList &filters)
{
    QFileDialog dialog(window, title, startingFolder(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useEnding = [&dialog](const QString &filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useEnding(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEnding);
    // The name may be a player's own words, which must not reach into another folder.
    static const QRegularExpression unsafe(R"([/\\:*?"<>|.\x00-\x1f]+)");
    const QString name = QString(baseName).replace(unsafe, " ").simplified();
    dialog.selectFile((name.isEmpty() ? "maze" : name) + u'.' + dialog.defaultSuffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}
