#pragma once

#include <QtGlobal>

/// SplitMix64. The standard library's distributions differ between compilers, and a seed has to
/// give the same game everywhere, for ever: no number that this class returns may change.
class Random
{
public:
    /// Each use has its own numbers, so that drawing more of one kind disturbs no other.
    enum class Stream : quint8 { Walls, Food };

    Random(quint64 seed, Stream stream)
        : m_state(scramble(scramble(seed) + quint64(stream)))
    {
    }

    quint64 next() { return scramble(m_state += 0x9e3779b97f4a7c15); }

    /// Evenly from 0 to bound - 1, by Lemire's multiplication.
    int below(int bound)
    {
        const auto range = quint32(bound);
        quint64 product = (next() >> 32) * range;
        while (quint32(product) < range && quint32(product) < (0 - range) % range)
            product = (next() >> 32) * range;
        return int(product >> 32);
    }

private:
    static quint64 scramble(quint64 bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    quint64 m_state;
};
