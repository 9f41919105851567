#pragma once

#include "core/refusal.h"

#include <QByteArray>
#include <QFile>

#include <cstdint>

/// Each fuzzer defines this. A Refusal is a right answer; a crash or a broken promise is a finding.
void fuzz(const QByteArray &bytes);

inline void require(bool promise)
{
    if (!promise)
        std::abort();
}

/// Not writeFile(), which waits for the disk.
inline void overwrite(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    try {
        fuzz(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    } catch (const Refusal &refusal) {
        require(!refusal.message().isEmpty());
    }
    return 0;
}

/// For what must not be refused, such as reading back what was just written.
template<typename Work>
auto accepted(Work work) noexcept
{
    try {
        return work();
    } catch (const Refusal &) {
        std::abort();
    }
}
