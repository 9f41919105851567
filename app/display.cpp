#include "app/display.h"

#include "app/commandline.h"
#include "app/output.h"
#include "core/refusal.h"
#include "ui/settings/appearance.h"

namespace {

QtMessageHandler usualMessageHandler = nullptr;

/// What told Qt where to look, as in DISPLAY=:0.
QStringList &displayChoices()
{
    static QStringList choices;
    return choices;
}

void refuseInsteadOfAborting(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    if (type == QtFatalMsg) {
        applyLanguage({});
        printProblem(
            displayChoices().isEmpty()
                ? CommandLine::tr("There is no display to open the window on. See meander --help.")
                : CommandLine::tr("The window cannot be opened with %1. Check that the display is "
                                  "running and that Qt's plugin for it is installed.")
                      .arg(displayChoices().join(", ")));
        std::_Exit(Refused);
    }
    // Qt remarks on each platform that it tries in vain.
    const bool isOfPlatform =
        QByteArrayView(context.category).startsWith("qt.qpa.") || text.contains("wl_display");
    if (type == QtDebugMsg || !isOfPlatform)
        usualMessageHandler(type, context, text);
}

} // namespace

QMap<QString, QString> takeQtOptions(QStringList &words)
{
    const QStringList flags{"reverse", "widgetcount"};
    const QStringList takingValues{"display",       "platform",     "platformpluginpath",
                                   "platformtheme", "plugin",       "qwindowgeometry",
                                   "qwindowicon",   "qwindowtitle", "session",
                                   "style",         "stylesheet"};
    QMap<QString, QString> options;
    for (qsizetype i = 1; i < words.size() && words[i] != "--";) {
        const QString word = words[i];
        const QString name = word.startsWith(u'-') ? word.mid(word.startsWith("--") ? 2 : 1) : "";
        if (flags.contains(name) || name.startsWith("style=") || name.startsWith("stylesheet=")) {
            options[name.section(u'=', 0, 0)] = name.section(u'=', 1);
            words.remove(i);
        } else if (takingValues.contains(name)) {
            if (i + 1 == words.size())
                throw Refusal(CommandLine::tr("“%1” needs a value.").arg(word));
            options[name] = words[i + 1];
            words.remove(i, 2);
        } else {
            ++i;
        }
    }
    return options;
}

std::unique_ptr<QApplication> applicationOnDisplay(int &argc, char **argv)
{
    QStringList words(argv, argv + argc);
    const QMap<QString, QString> options = takeQtOptions(words);
    for (const QString name : {"platform", "display"}) {
        if (options.contains(name))
            displayChoices() << u'-' + name + u' ' + options[name];
    }
    for (const char *name : {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"}) {
        if (!qEnvironmentVariableIsEmpty(name))
            displayChoices() << name + (u'=' + qEnvironmentVariable(name));
    }
    // Desktops set this for every program, whether or not its Qt has the Wayland plugin.
    if (const QByteArray platforms = qgetenv("QT_QPA_PLATFORM"); platforms.startsWith("wayland"))
        qputenv("QT_QPA_PLATFORM", platforms + ";xcb");

    usualMessageHandler = qInstallMessageHandler(refuseInsteadOfAborting);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usualMessageHandler);
    if (options.contains("style"))
        applyStyle(options["style"]);
    return application;
}
