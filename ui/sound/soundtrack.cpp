#include "ui/sound/soundtrack.h"

#include <array>
#include <limits>
#include <numeric>

Soundtrack::Soundtrack(const Session &session, const Clock &clock, const Preferences &preferences)
    : m_session(session)
    , m_clock(clock)
    , m_preferences(preferences)
    , m_volume(preferences.audibleVolume())
{
    connect(&session, &Session::phaseChanged, this, &Soundtrack::hearEnd);
    connect(&session, &Session::begun, this, [this] {
        m_playedAt.clear();
        m_openDoors.clear();
        m_blockedSnakes.clear();
        m_countdown = 0;
        m_roundsWon = roundsWonByPeople();
    });
}

void Soundtrack::hear(const Event &event)
{
    if (m_session.match().ball())
        hearBall(event);
    else
        hearSnake(event);
}

void Soundtrack::hearBall(const Event &event)
{
    using enum Event::Kind;
    constexpr std::array plain{
        std::pair(Bumped, Sound::Id::Bump),    std::pair(TookKey, Sound::Id::Key),
        std::pair(Warped, Sound::Id::Portal),  std::pair(Chased, Sound::Id::Hoof),
        std::pair(Crashed, Sound::Id::Caught), std::pair(Won, Sound::Id::Win)};
    for (const auto &[kind, sound] : plain) {
        if (event.kind == kind)
            play({sound});
    }
    if (event.kind == Moved) {
        roll(event.side);
    } else if (event.kind == Ate) {
        eat();
    } else if (event.kind == DroppedKey) {
        m_openDoors.clear();
    } else if (event.kind == Unlocked && !m_openDoors.contains(event.to)) {
        m_openDoors << event.to; // The rules unlock it on each way through.
        play({Sound::Id::Door});
    }
}

// A snake never stops, so its steps are silent. So is a rival, until it crashes.
void Soundtrack::hearSnake(const Event &event)
{
    using enum Event::Kind;
    const bool isPerson = event.player < m_session.match().setup().people;
    if (event.kind == Crashed) {
        play({.sound = Sound::Id::Crash, .gain = isPerson ? 1 : 0.5});
    } else if (event.kind == Ate && isPerson) {
        eat();
    } else if (event.kind == Warped && isPerson) {
        play({Sound::Id::Portal});
    } else if (event.kind == Moved) {
        m_blockedSnakes.remove(event.player);
    } else if (event.kind == Bumped && isPerson && !m_blockedSnakes.contains(event.player)) {
        m_blockedSnakes << event.player; // It bumps on each step that it waits.
        play({Sound::Id::Bump});
    }
}

// The ball's win is an event, which comes when it is seen to arrive.
void Soundtrack::hearEnd()
{
    const State state = m_session.match().outcome().state;
    if (state == State::Lost)
        play({Sound::Id::Lose});
    else if (state == State::Won && !m_session.match().ball())
        play({Sound::Id::Win});
}

void Soundtrack::followRounds()
{
    const int before = std::exchange(m_countdown, m_session.countdown());
    if (m_countdown != before && m_session.isTicking())
        play({m_countdown > 0 ? Sound::Id::Count : Sound::Id::Go});
    const int wonBefore = std::exchange(m_roundsWon, roundsWonByPeople());
    if (m_roundsWon > wonBefore && m_session.isTicking()) // The last one is the game's win.
        play({Sound::Id::Cleared});
}

int Soundtrack::roundsWonByPeople() const
{
    const SnakeRules *rules = m_session.match().snake();
    if (!rules)
        return 0;
    const QList<int> &tally = rules->tally();
    return std::accumulate(tally.begin(), tally.begin() + m_session.match().setup().people,
                           rules->level() - 1);
}

void Soundtrack::refresh()
{
    const int before = std::exchange(m_volume, m_preferences.audibleVolume());
    if (m_volume == before)
        return;
    m_speaker.retry();
    play({Sound::Id::Eat});
}

// Each way has its own note, and a long roll fades to a murmur.
void Soundtrack::roll(Side side)
{
    constexpr std::array<int, Side::most> notes{2, 0, -5, -3, 5, -7};
    if (msSince(Sound::Id::Roll) > 250)
        m_rollsInARow = 0;
    const double gain = qMax(0.35, 1 - 0.1 * m_rollsInARow);
    m_rollsInARow += int(play({Sound::Id::Roll, notes.at(side.index()), gain}));
}

// Meals in quick succession climb a pentatonic scale.
void Soundtrack::eat()
{
    constexpr std::array scale{0, 2, 4, 7, 9, 12, 14, 16};
    if (msSince(Sound::Id::Eat) > 4000)
        m_mealsInARow = 0;
    if (m_session.speed() > 1)
        play({.sound = Sound::Id::Eat, .gain = 0.5});
    else if (play({Sound::Id::Eat, scale.at(m_mealsInARow)}))
        m_mealsInARow = qMin(m_mealsInARow + 1, int(scale.size()) - 1);
}

bool Soundtrack::play(Voice voice)
{
    constexpr int fastForwardRestMs = 800;
    const int restMs =
        qMax(Sound::of(voice.sound).restMs, m_session.speed() > 1 ? fastForwardRestMs : 0);
    if (m_volume == 0 || msSince(voice.sound) < restMs)
        return false;
    m_playedAt[voice.sound] = m_clock.now();
    voice.gain *= m_volume * m_volume / 10000.0; // Squared, the slider's steps sound even.
    m_speaker.play(voice);
    emit sounded(voice);
    return true;
}

qint64 Soundtrack::msSince(Sound::Id sound) const
{
    return m_playedAt.contains(sound) ? m_clock.now() - m_playedAt[sound]
                                      : std::numeric_limits<qint64>::max();
}
