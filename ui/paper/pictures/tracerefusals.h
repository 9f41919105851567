#pragma once

#include "core/refusal.h"

inline Refusal noCorridors()
{
    return Refusal(Refusal::tr("The picture shows no maze: it has no corridors between walls."));
}

inline Refusal brokenOuterWall()
{
    return Refusal(
        Refusal::tr("The picture shows no whole maze: the outer wall is open in too many places."));
}

inline Refusal tooFineToTrace()
{
    return Refusal(Refusal::tr("The picture is too fine or too noisy to make out any corridors."));
}

inline Refusal severalMazes()
{
    return Refusal(Refusal::tr("The picture shows several mazes. Crop it to one."));
}
