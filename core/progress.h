#pragma once

#include <QtGlobal>

#include <atomic>

/// Thrown out of long work by Progress::report() once it has been cancelled.
struct Cancelled
{
};

/// The link between long work and the thread that waits for it.
class Progress
{
public:
    static constexpr int complete = 1000;

    /// For callers that neither watch nor cancel.
    static Progress &unwatched()
    {
        static Progress nobody;
        return nobody;
    }

    void report(qint64 done, qint64 total)
    {
        if (m_cancelled)
            throw Cancelled();
        m_value = int(done * complete / qMax<qint64>(total, 1));
    }

    int value() const { return m_value; }
    void cancel() { m_cancelled = true; }

private:
    std::atomic<int> m_value = 0;
    std::atomic<bool> m_cancelled = false;
};
