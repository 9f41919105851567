#pragma once

#include "ui/paper/worksheet.h"

#include <QImage>

/// The sheet's first maze, black on white. Throws Refusal if it is too large for a picture.
QImage pictureOf(const Worksheet &sheet);

/// The sheet's maze at that place in the list as text, parted from any before it by an empty line.
QByteArray textOf(const Worksheet &sheet, int index);

/// Writes the form that the path's ending names: .pdf, .svg, .png or .txt. Throws Refusal.
void exportSheet(const Worksheet &sheet, const QString &path,
                 Progress &progress = Progress::unwatched());
