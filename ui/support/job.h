#pragma once

#include "core/progress.h"

#include <QString>

#include <functional>
#include <future>

class QWidget;

/// Waits until `isDone`, keeping the window alive. After 0.3 s it shows progress and Cancel.
void waitForJob(QWidget *window, const QString &label, Progress &progress,
                const std::function<bool(int waitMs)> &isDone);

/// Calls `work(Progress &)` on another thread and returns its result. Throws what the work throws,
/// which is Cancelled if the user gave up.
template<typename Work>
auto runJob(QWidget *window, const QString &label, Work work)
{
    Progress progress;
    auto result = std::async(std::launch::async, std::move(work), std::ref(progress));
    waitForJob(window, label, progress, [&](int waitMs) {
        return result.wait_for(std::chrono::milliseconds(waitMs)) == std::future_status::ready;
    });
    return result.get();
}
