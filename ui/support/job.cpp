#include "ui/support/job.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

void waitForJob(QWidget *window, const QString &label, Progress &progress,
                const std::function<bool(int waitMs)> &isDone)
{
    // Most jobs end within a frame or two. Keys pressed meanwhile wait in the queue.
    constexpr int sliceMs = 15;
    constexpr int quietMs = 300;
    for (const QDeadlineTimer quiet(quietMs); !quiet.hasExpired();) {
        if (isDone(sliceMs))
            return;
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }

    QProgressDialog dialog(window);
    dialog.setLabelText(label);
    dialog.setRange(0, Progress::complete + 1); // Never reached, so it never resets itself.
    dialog.setMinimumWidth(340);
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
        if (isDone(0))
            dialog.accept();
        else
            dialog.setValue(progress.value());
    });
    poll.start(sliceMs);
    dialog.exec();
    if (!isDone(0))
        progress.cancel();
}
