#include "core/board/tiling.h"

// Each is a file in tilings/. A seed gives the same maze for ever, so none may ever change.
Lattice layHexagons(const TilingOrder &order);
Lattice layTriangles(const TilingOrder &order);
Lattice layCircle(const TilingOrder &order);
Lattice layWeave(const TilingOrder &order);

std::span<const Tiling> allTilings()
{
    static constexpr std::array tilings{
        Tiling{"square", QT_TRANSLATE_NOOP("Option", "Squares"), nullptr},
        Tiling{"hexagon", QT_TRANSLATE_NOOP("Option", "Hexagons"), layHexagons},
        Tiling{"triangle", QT_TRANSLATE_NOOP("Option", "Triangles"), layTriangles},
        Tiling{"circle", QT_TRANSLATE_NOOP("Option", "Circle"), layCircle},
        Tiling{"weave", QT_TRANSLATE_NOOP("Option", "Weave"), layWeave, true},
    };
    return tilings;
}
