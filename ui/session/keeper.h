#pragma once

#include "core/store/gamefolder.h"
#include "ui/session/session.h"

#include <QThreadPool>

/// Sees that nothing is lost: it keeps the session's match in the game folder as it is played.
/// Files are written on a thread of their own, as a slow disk must not cost a frame.
class Keeper : public QObject
{
    Q_OBJECT

public:
    /// A match on its way into the session.
    struct Arrival
    {
        Match match;
        quint64 run = Record::newRun();
        std::optional<GhostRun> ghost{};
        /// It takes the place of the attempt that is in the session.
        bool isRestart = false;
        /// Its file in the folder, if it has one, and the lock on that.
        QString path{};
        std::shared_ptr<QLockFile> lock{};
        QDateTime wonOn{}; ///< As in its Record.
    };

    Keeper(Session &session, const Clock &clock);
    ~Keeper() override;

    /// Puts the match into the session. It gets a file once there is something to keep.
    void begin(Arrival arrival);

    /// Carries the session's won match on past its goal, in the same file.
    void keepGoing();

    /// Stores the match as it stands, if it is ours to store.
    void store();
    /// Before the match is left: stores it as it stands, trying again if that failed before.
    void finishStoring();

    /// The name on the finished game, and on later ones.
    void sign(const QString &name);
    // For any stored game, the session's own too. These throw Refusal.
    void signStored(const QString &path, const QString &name);
    void removeStored(const QString &path);

    Record record() const;
    /// The match's file; empty if it has none.
    QString path();
    GameFolder &folder();
    /// Whether the last try to write failed.
    bool isFailing();
    bool isDeleted() const { return m_isDeleted; }

signals:
    /// The last chance to sign the game that is ending.
    void aboutToLeave();
    /// Once, until a write succeeds again.
    void failed(const QString &message);
    /// A stored game has been signed or deleted.
    void scoresChanged();

private:
    void storeIfDue();
    bool hasHadHelp() const;
    void rememberHelp();
    /// Queues the work for the writer, and reports its Refusal.
    void write(const std::function<void(GameFolder &)> &work);
    /// Waits for what is being written.
    void flush();

    Session &m_session;
    const Clock &m_clock;
    GameFolder m_folder;
    QThreadPool m_writer;
    qint64 m_storedAt = 0;
    QDateTime m_finishedAt;
    QDateTime m_wonOn;
    QString m_name; ///< Not Memory's, which another window may change.
    quint64 m_run = 0;
    std::optional<quint64> m_maze; ///< Its fingerprint.
    bool m_abandoned = false;
    bool m_ours = false;
    bool m_hasFile = false;
    bool m_isDeleted = false;

    // The writer's, between write() and flush().
    QString m_path;
    std::shared_ptr<QLockFile> m_lock;
    bool m_failing = false;
};
