#include <QtGlobal>
#include <qt_windows.h>

namespace {

/// The commands write UTF-8, which a Windows console shows only while it is told to.
class Utf8Console
{
public:
    Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
    ~Utf8Console() { SetConsoleOutputCP(m_usual); }
    Q_DISABLE_COPY_MOVE(Utf8Console)

private:
    UINT m_usual = GetConsoleOutputCP();
};

const Utf8Console utf8Console;

} // namespace
