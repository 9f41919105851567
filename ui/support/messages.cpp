#include "ui/support/messages.h"

#include "core/progress.h"
#include "core/refusal.h"
#include "ui/support/memory.h"

#include <QMessageBox>

void showProblem(QWidget *window, const QString &problem, const QString &cause)
{
    auto *box = new QMessageBox(QMessageBox::Warning, {}, {}, QMessageBox::Ok, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    // One text, as the informative one ignores the format in Qt 6.4.
    box->setTextFormat(Qt::PlainText);
    box->setText(cause.isEmpty() ? problem : problem + "\n\n" + cause);
    // At launch the window is yet to be shown, and must not cover the message.
    QMetaObject::invokeMethod(
        box, [box] { box->open(); }, Qt::QueuedConnection);
}

bool attempt(QWidget *window, const std::function<void()> &work)
{
    try {
        work();
        return true;
    } catch (const Refusal &refusal) {
        showProblem(window, refusal.message());
    } catch (const std::bad_alloc &) {
        showProblem(window, outOfMemory().message());
    } catch (const Cancelled &) {
        return false;
    }
    return false;
}

void reportDamagedGames(QWidget *window, QStringList messages)
{
    messages.removeIf([](const QString &message) { return !Memory::isNews(message); });
    if (!messages.isEmpty()) {
        showProblem(window, Refusal::tr("A stored game cannot be read. It has been left as it is."),
                    messages.mid(0, 5).join("\n\n"));
    }
}
