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
    Keeper(Session &session, const Clock &clock);
    ~Keeper() override;

    /// Puts a new match into the session. It gets a file once there is something to keep.
    void begin(Match match, std::optional<Match> ghost = {});
    /// The same for a match that has a file in the folder, whose lock the caller has taken.
    void resume(Match match, const QString &path, std::unique_ptr<QLockFile> lock);

    /// Stores the match as it stands, if it is ours to store.
    void store();
    /// Before the match is left: stores it as it stands, trying again if that failed before.
    void finishStoring();

    /// The name on the finished game, and on later ones.
    void sign(const QString &name);

    const QString &name() const { return m_name; }
    /// The match's file; empty if it has none.
    QString path();
    GameFolder &folder();

signals:
    /// The last chance to sign the game that is ending.
    void aboutToLeave();
    /// Once, until a write succeeds again.
    void failed(const QString &message);

private:
    void adopt(const Match &match, const QString &path, std::unique_ptr<QLockFile> lock);
    void storeIfDue();
    /// Waits for what is being written.
    void flush();

    Session &m_session;
    const Clock &m_clock;
    GameFolder m_folder;
    QThreadPool m_writer;
    std::unique_ptr<QLockFile> m_lock;
    qint64 m_storedAt = 0;
    QDateTime m_finishedAt;
    QString m_name; ///< Not Memory's, which another window may change.
    bool m_ours = false;
    bool m_hasFile = false;

    // The writer's, between store() and flush().
    QString m_path;
    bool m_failing = false;
};
