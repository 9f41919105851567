#include "tests/support/suite.h"
#include "ui/settings/appearance.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

// meander_tests SUITE [Qt Test options]
int main(int argc, char *argv[])
{
    // No display is needed, and the games and preferences of whoever runs this are out of reach.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("LANGUAGE", "en");
    for (const char *folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QCoreApplication::setOrganizationName("meander-tests");
    QCoreApplication::setApplicationName("meander-tests-data");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    const QApplication application(argc, argv);
    applyLanguage("en");
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto make = suites().value(arguments.value(0).toLower());
    if (!make) {
        qWarning("Name one of: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    return QTest::qExec(make().get(), arguments);
}
