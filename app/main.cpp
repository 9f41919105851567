#include "app/commandline.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cstdio>
#endif

int main(int argc, char *argv[])
{
#ifdef Q_OS_WIN
    // A windowed program has no console, so commands borrow the one that started them.
    if (argc > 1 && !GetStdHandle(STD_OUTPUT_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        FILE *reopened = nullptr;
        freopen_s(&reopened, "CONOUT$", "w", stdout);
        freopen_s(&reopened, "CONOUT$", "w", stderr);
    }
#endif
    QCoreApplication::setOrganizationName("meander");
    QCoreApplication::setApplicationName("meander");
    QCoreApplication::setApplicationVersion(MEANDER_VERSION);
    return runCommandLine(argc, argv);
}
