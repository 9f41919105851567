#pragma once

#include "ui/session/session.h"
#include "ui/settings/preferences.h"
#include "ui/sound/speaker.h"

#include <QMap>
#include <QSet>

/// Decides what the game being played sounds like, and keeps fast play from becoming a rattle.
class Soundtrack : public QObject
{
    Q_OBJECT

public:
    Soundtrack(const Session &session, const Clock &clock, const Preferences &preferences);

    /// Call as the scene shows it.
    void hear(const Event &event);
    /// Call on each frame.
    void followRounds();
    /// Call when the preferences have changed. Plays a sample of a new volume.
    void refresh();

    const Speaker &speaker() const { return m_speaker; }

signals:
    void sounded(const Voice &voice);

private:
    void hearBall(const Event &event);
    void hearSnake(const Event &event);
    void hearEnd();
    int roundsWonByPeople() const;
    void roll(Side side);
    void eat();
    /// Returns false if it is too soon after the last of its kind.
    bool play(Voice voice);
    qint64 msSince(Sound::Id sound) const;

    const Session &m_session;
    const Clock &m_clock;
    const Preferences &m_preferences;
    Speaker m_speaker;
    QMap<Sound::Id, qint64> m_playedAt;
    QSet<Cell> m_openDoors;
    QSet<int> m_blockedSnakes;
    int m_volume;
    int m_rollsInARow = 0;
    int m_mealsInARow = 0;
    int m_countdown = 0;
    int m_roundsWon = 0;
};
