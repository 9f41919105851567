// Takes the place of imaging.cpp where Leptonica is missing.

#include "core/refusal.h"
#include "ui/paper/pictures/imaging.h"
#include "ui/paper/pictures/morphology.h"

namespace {

[[noreturn]] void refuse()
{
    throw Refusal(Refusal::tr("This Meander was built without Leptonica, which it needs for any "
                              "picture that is not made of plain blocks."));
}

} // namespace

bool hasLeptonica()
{
    return false;
}

ToneSplit splitOfTones(const QImage &)
{
    refuse();
}

QImage evenlyLit(const QImage &, int)
{
    refuse();
}

std::vector<InkPart> partsOfInk(const QImage &, int, int)
{
    refuse();
}

namespace Morphology {

Plane paperOf(const Plane &, int)
{
    refuse();
}

int splitOf(const Plane &)
{
    refuse();
}

std::vector<Blob> blobsOf(const Plane &)
{
    refuse();
}

Plane distancesTo(const Plane &)
{
    refuse();
}

Plane grown(const Plane &, int)
{
    refuse();
}

Plane enclosedBy(const Plane &, int)
{
    refuse();
}

Plane halved(const Plane &)
{
    refuse();
}

Plane thinned(const Plane &)
{
    refuse();
}

} // namespace Morphology
