#include "app/commandline.h"
#include "core/play/gamecode.h"
#include "ui/mainwindow.h"

#include <QApplication>
#include <QFileInfo>
#include <QFileOpenEvent>

namespace {

/// macOS hands over a double-clicked file as an event, not as an argument.
class FileOpener : public QObject
{
public:
    explicit FileOpener(Launcher &launcher)
        : m_launcher(launcher)
    {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        return event->type() == QEvent::FileOpen
               && m_launcher.openFile(static_cast<QFileOpenEvent *>(event)->file());
    }

private:
    Launcher &m_launcher;
};

/// Qt would abort.
void refuseWithoutDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    const std::array variables{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
    if (std::all_of(variables.begin(), variables.end(), qEnvironmentVariableIsEmpty))
        throw Refusal(
            CommandLine::tr("There is no display to open the window on. See meander --help."));
#endif
}

} // namespace

int runWindow(int &argc, char **argv, const QString &target)
{
    refuseWithoutDisplay();
    const QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName("Meander");
    QGuiApplication::setDesktopFileName("meander");
    QGuiApplication::setWindowIcon(QIcon(":/icons/meander.png"));

    SystemClock clock;
    MainWindow window(clock);
    Launcher &launcher = window.launcher();
    const FileOpener opener(launcher);
    const bool opened = !target.isEmpty()
                        && (QFileInfo::exists(target) ? launcher.openFile(target)
                                                      : launcher.start(setupFromCode(target)));
    if (!opened)
        launcher.resumeOrStart();
    window.show();
    return QApplication::exec();
}
