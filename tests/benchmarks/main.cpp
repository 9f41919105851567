#include "tests/support/sandbox.h"
#include "ui/settings/appearance.h"

#include <QApplication>

void benchmarkEngine();
void benchmarkFrames();
void benchmarkLaunch();

// meander_benchmarks [PART...]
int main(int argc, char *argv[])
{
    const Sandbox sandbox;
    const QApplication application(argc, argv);
    applyLanguage("en");
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    for (const auto &[part, run] : {std::pair{"engine", &benchmarkEngine},
                                    {"frames", benchmarkFrames},
                                    {"launch", benchmarkLaunch}}) {
        if (wanted.isEmpty() || wanted.contains(part)) {
            std::printf("\n%s\n", part);
            run();
        }
    }
}
