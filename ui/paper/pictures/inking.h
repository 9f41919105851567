#pragma once

#include "ui/paper/pictures/plane.h"

#include <QImage>

/// One way to look at a picture.
struct Viewing
{
    bool isLightOnDark = false;
    bool skipsGrey = false; ///< Takes grey for a route that is drawn in.
    Plane table{};          ///< What lies round the page, if the picture shows that.
};

/// A picture parted into ink and paper.
struct Inking
{
    Plane ink;
    Plane faintInk;                   ///< The ink, and all that might be ink.
    std::vector<QRect> colouredMarks; ///< Taken out of the ink. The greenest is first.
};

/// How much is dark, of those parts of the picture in which something is drawn.
qreal darkShareOf(const Plane &tones);

/// The ways in which an RGB32 picture may be drawn, the likelier first.
std::vector<Viewing> viewingsOf(const QImage &picture);

/// Throws Refusal if the picture is blank, or not a line drawing.
Inking inkingOf(QImage picture, const Viewing &viewing);
