#include "app/output.h"

#include "app/commandline.h"
#include "core/refusal.h"

#include <cerrno>
#include <cstdio>

void print(const QByteArray &bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == size_t(bytes.size())
        && std::fflush(stdout) == 0)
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
    std::fprintf(stderr, "meander: %s\n", qUtf8Printable(message.simplified()));
}
