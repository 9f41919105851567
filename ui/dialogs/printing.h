#pragma once

#include <QStringList>

class QWidget;
struct Worksheet;

/// Shows the pages as they will be printed, and prints them if asked to.
void previewAndPrint(const Worksheet &sheet, QWidget *parent);

/// Asks where, and writes the sheet there. Returns the file's name, or nothing.
QString askAndExport(const Worksheet &sheet, const QString &baseName, const QStringList &filters,
                     QWidget *parent);
