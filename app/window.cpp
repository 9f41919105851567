#include "app/commandline.h"
#include "core/play/gamecode.h"
#include "ui/mainwindow.h"

#include <QApplication>
#include <QFileInfo>

int runWindow(int &argc, char **argv, const QString &target)
{
    const QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName("Meander");
    QGuiApplication::setDesktopFileName("meander");
    QGuiApplication::setWindowIcon(QIcon(":/icons/meander.png"));

    SystemClock clock;
    MainWindow window(clock);
    Launcher &launcher = window.launcher();
    const bool opened = !target.isEmpty()
                        && (QFileInfo::exists(target) ? launcher.openFile(target)
                                                      : launcher.start(setupFromCode(target)));
    if (!opened)
        launcher.resumeOrStart();
    window.show();
    return QApplication::exec();
}
