#include "core/play/cellnotes.h"

CellNotes::CellNotes(QSize size)
    : m_tilesAcross(size.width() / tileSide + 1)
    , m_tiles(m_tilesAcross * (size.height() / tileSide + 1))
{
}

CellNote &CellNotes::edit(QPoint position)
{
    QList<CellNote> &tile = m_tiles[tileIndex(position)];
    if (tile.isEmpty())
        tile.resize(tileSide * tileSide);
    m_edited |= QRect(position, position);
    return tile[placeInTile(position)];
}
