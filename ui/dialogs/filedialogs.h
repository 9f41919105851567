#pragma once

#include <QStringList>

class QWidget;

// Both start where the player last kept a file, and return an empty path if cancelled.

QString askForFileToOpen(QWidget *window, const QString &title, const QStringList &filters);

/// A name without an ending gets that of the filter chosen, before any question of overwriting.
QString askForFileToSave(QWidget *window, const QString &title, const QString &baseName,
                         const QStringList &filters);
