#pragma once

#include <QList>

/// A sound is a few notes of one soft, struck voice. Each is a row in sound.cpp.
struct Sound
{
    enum class Id : quint8 {
        Roll,
        Bump,
        Eat,
        Key,
        Door,
        Portal,
        Hoof,
        Crash,
        Caught,
        Cleared,
        Win,
        Lose,
        Count,
        Go
    };

    Id id;
    const char *name;
    QList<int> notes; ///< As MIDI numbers them: 60 is middle C.
    int gapMs;        ///< From one note to the next.
    int ringMs;       ///< The length of each.
    int bend;         ///< Semitones that a note slides while it rings.
    double overtones; ///< From 0, a pure tone, to 1.
    double level;
    int restMs; ///< It does not start again any sooner.

    static const QList<Sound> &all();
    static const Sound &of(Id id);

    int lengthMs() const { return int(notes.size() - 1) * gapMs + ringMs; }
    /// The wave that long after its start, that many semitones higher. 0 at both ends and beyond.
    double waveAt(double ms, int raised) const;
};
