#include "ui/sound/sound.h"

#include "core/table.h"

#include <cmath>
#include <numbers>

namespace {

double ratioOf(int semitones)
{
    return std::exp2(semitones / 12.0);
}

/// Swells for a moment and dies away to nothing, as any step in a wave is a click.
double envelopeAt(double ms, int ringMs)
{
    constexpr double attackMs = 6;
    const double swell = std::sin(std::numbers::pi / 2 * qMin(1.0, ms / attackMs));
    const double share = ms / ringMs;
    return swell * swell * std::exp(-2.5 * share) * (1 - share * share);
}

} // namespace

// All in C major, so that any two sound well together. The low ones have overtones, without which
// a laptop's speakers would not play them.
const QList<Sound> &Sound::all()
{
    // clang-format off
    static const QList<Sound> sounds{
        //                     notes                 gap  ring bend over  level rest
        {Id::Roll,   "roll",   {67},                   0,  45,  -2, 0.15, 0.13,  75},
        {Id::Bump,   "bump",   {52},                   0, 100,  -6, 0.70, 0.36, 120},
        {Id::Eat,    "eat",    {67, 72},              45, 140,   0, 0.30, 0.36,  90},
        {Id::Key,    "key",    {84, 88, 91},          60, 260,   0, 0.20, 0.24, 150},
        {Id::Door,   "door",   {55, 60, 67},          75, 200,   0, 0.70, 0.32, 200},
        {Id::Portal, "portal", {60, 67, 72, 79},      50, 190,   7, 0.10, 0.26, 200},
        {Id::Hoof,   "hoof",   {48},                   0,  95,  -4, 1.00, 0.34,  70},
        {Id::Crash,  "crash",  {55, 48},              35, 190,  -9, 0.90, 0.36, 200},
        {Id::Caught, "caught", {57, 53, 50},         120, 300,  -1, 0.90, 0.34, 500},
        {Id::Cleared,"cleared",{72, 76, 79},          80, 320,   0, 0.30, 0.28, 900},
        {Id::Win,    "win",    {72, 76, 79, 84, 88},  90, 560,   0, 0.30, 0.30, 900},
        {Id::Lose,   "lose",   {67, 64, 62, 57},     170, 440,   0, 0.40, 0.28, 900},
        {Id::Count,  "count",  {72},                   0, 130,   0, 0.20, 0.28, 300},
        {Id::Go,     "go",     {79},                   0, 320,   0, 0.25, 0.32, 300},
    };
    // clang-format on
    return sounds;
}

const Sound &Sound::of(Id id)
{
    return rowFor(id, all());
}

double Sound::waveAt(double ms, int raised) const
{
    double wave = 0;
    for (const int note : notes) {
        if (ms > 0 && ms < ringMs) {
            const double share = ms / ringMs;
            const double hertz = 440 * ratioOf(note + raised - 69);
            const double meanBend = 1 + (ratioOf(bend) - 1) * share / 2;
            const double phase = 2 * std::numbers::pi * hertz * meanBend * ms / 1000;
            // Overtones fade first, as those of a wooden bar do.
            const double upper =
                overtones * (1 - share) * (0.6 * std::sin(2 * phase) + 0.3 * std::sin(3 * phase));
            wave += envelopeAt(ms, ringMs) * (std::sin(phase) + upper);
        }
        ms -= gapMs;
    }
    return level * wave;
}
