#include "app/output.h"

#include "app/commandline.h"
#include "core/refusal.h"

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

bool writeTo(std::FILE *stream, const QByteArray &bytes)
{
#ifdef Q_OS_WIN
    // A console would garble UTF-8. This fails for a file or a pipe.
    const QString text = QString::fromUtf8(bytes);
    if (WriteConsoleW(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                      text.utf16(), DWORD(text.size()), nullptr, nullptr))
        return true;
#endif
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == size_t(bytes.size())
           && std::fflush(stream) == 0;
}

} // namespace

void print(const QByteArray &bytes)
{
    if (writeTo(stdout, bytes))
        return;
    if (errno == EPIPE)
        std::exit(Done); // The reader has all that it wants.
    throw Refusal(CommandLine::tr("Cannot write to standard output: %1").arg(qt_error_string()));
}

void printLine(const QString &line)
{
    print(line.toUtf8() + '\n');
}

void printJson(const QJsonDocument &document)
{
    print(document.toJson());
}

void printProblem(const QString &message)
{
    writeTo(stderr, "meander: " + message.simplified().toUtf8() + '\n');
}
