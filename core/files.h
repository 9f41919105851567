#pragma once

#include "core/refusal.h"

class QFile;

inline constexpr qint64 megabyte = 1'000'000;
inline constexpr int largestRecordMegabytes = 64;
inline constexpr int largestFileMegabytes = 256;

Refusal tooLarge(int mostMegabytes);
Refusal cannotRead(const QFile &file);
Refusal cannotWrite(const QString &path, const QString &cause);

/// Throws Refusal, naming the file, if it cannot be read or is over the limit.
QByteArray readFile(const QString &path, int mostMegabytes);

/// Replaces the file whole or not at all. Throws Refusal, naming the file.
void writeFile(const QString &path, const QByteArray &bytes);

/// Throws the Refusal that writeFile() would on opening, and changes nothing.
void checkWritable(const QString &path);

/// Returns `work()`, adding the file's name to a Refusal that it throws.
template<typename Work>
auto aboutFile(const QString &path, Work work)
{
    try {
        return work();
    } catch (const Refusal &refusal) {
        throw refusal.about(path);
    }
}
