#pragma once

#include "ui/paper/pictures/survey.h"

/// The surveyed maze with the ends that its marks, gaps and arrows show. Nothing if they leave
/// doubt. `colours` is the picture, as RGB32, that the tones were taken from. Only tones below
/// the threshold are marks in plain ink.
std::optional<Maze> withEnds(const LatticeSurvey &survey, const QImage &colours,
                             const QImage &tones, int threshold);
