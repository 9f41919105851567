#pragma once

#include <QString>

inline constexpr int largestRecordMegabytes = 64;
inline constexpr int largestFileMegabytes = 256;

/// Throws Refusal, naming the file, if it cannot be read or is over the limit.
QByteArray readFile(const QString &path, int mostMegabytes);

/// Replaces the file whole or not at all. Throws Refusal, naming the file.
void writeFile(const QString &path, const QByteArray &bytes);
