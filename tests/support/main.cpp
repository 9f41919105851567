#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/settings/appearance.h"

#include <QApplication>

// meander_tests SUITE [Qt Test options]
int main(int argc, char *argv[])
{
    const Sandbox sandbox;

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
