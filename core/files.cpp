#include "core/files.h"

#include <QFile>
#include <QSaveFile>

#include <filesystem>

Refusal cannotRead(const QFile &file)
{
    return Refusal(Refusal::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

Refusal cannotWrite(const QString &path, const QString &cause)
{
    return Refusal(Refusal::tr("Cannot write %1: %2").arg(path, cause));
}

Refusal tooLarge(int mostMegabytes)
{
    return Refusal(Refusal::tr("The file is larger than the limit of %1 MB.").arg(mostMegabytes));
}

QByteArray readFile(const QString &path, int mostMegabytes)
{
    QFile file(path);
    if (std::error_code ignored;
        std::filesystem::is_character_file(file.filesystemFileName(), ignored))
        throw Refusal(
            Refusal::tr("This is a device, not a file of at most %1 MB.").arg(mostMegabytes))
            .about(path);
    if (!file.open(QIODevice::ReadOnly))
        throw cannotRead(file);

    // A pipe has no size to check, so it is read a piece at a time.
    const qint64 limit = mostMegabytes * megabyte;
    QByteArray bytes;
    while (qMax<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray piece =
            file.read(qMax(file.bytesAvailable(), bytes.isEmpty() ? 1 : megabyte));
        if (file.error() != QFileDevice::NoError)
            throw cannotRead(file);
        if (piece.isEmpty())
            return bytes;
        bytes += piece;
    }
    throw tooLarge(mostMegabytes).about(path);
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    // On a full disk commit() alone reports success and leaves an empty file.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        throw cannotWrite(path, file.errorString());
}

void checkWritable(const QString &path)
{
    if (QSaveFile file(path); !file.open(QIODevice::WriteOnly))
        throw cannotWrite(path, file.errorString());
}
