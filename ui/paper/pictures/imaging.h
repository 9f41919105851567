#pragma once

#include <QImage>

#include <vector>

// The image processing that Leptonica does. Tones are Grayscale8, in which ink is dark.

/// Without Leptonica, all else here throws a Refusal that says so.
bool hasLeptonica();

/// A connected piece of ink.
struct InkPart
{
    QRect box;
    /// How many runs of ink its rows and columns hold, which says how intricate it is.
    int runs = 0;
    /// Where its ink starts and ends in each row of the box, and in each column.
    std::vector<int> lefts{};
    std::vector<int> rights{};
    std::vector<int> tops{};
    std::vector<int> bottoms{};
};

/// Otsu's split of the tones, and the mean on either side of it.
struct ToneSplit
{
    int ink = 0;
    int threshold = 0;
    int paper = 0;
};

ToneSplit splitOfTones(const QImage &tones);
/// The tones as they would be in even light. Ink that is wider than `reach` counts as shadow.
QImage evenlyLit(const QImage &tones, int reach);
/// The pieces that are darker than the threshold and at least that wide or high.
std::vector<InkPart> partsOfInk(const QImage &tones, int threshold, int leastSide);
