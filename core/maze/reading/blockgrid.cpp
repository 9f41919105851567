#include "core/maze/reading/blockrow.h"

#include <algorithm>

namespace {

/// The lines of a text read one way, and the longest run of them that is a grid.
class BlockGrid
{
public:
    enum class Notation : quint8 { Characters, Values };

    BlockGrid(TextLines lines, Notation notation);

    qsizetype weight() const { return m_weight; }
    Sketch read();

private:
    bool spacesAreFloor() const { return m_notation == Notation::Characters; }
    void dropHeader();
    void dropIndent();
    void refuseStrayRows() const;
    void readRow(const BlockRow &row, int index, Sketch &sketch);

    Notation m_notation;
    std::vector<BlockRow> m_rows;
    std::vector<const TextLine *> m_spaceLines;
    std::span<BlockRow> m_grid;
    qsizetype m_weight = 0;
    qsizetype m_width = 0;
    char m_wall = 0;
};

BlockGrid::BlockGrid(TextLines lines, Notation notation)
    : m_notation(notation)
{
    for (const TextLine &line : lines) {
        if (BlockRow row =
                spacesAreFloor() ? BlockRow::ofCharacters(line) : BlockRow::ofValues(line);
            !row.cells.isEmpty())
            m_rows.push_back(std::move(row));
        else if (line.isBlank() && spacesAreFloor())
            m_spaceLines.push_back(&line);
    }
    for (auto first = m_rows.begin(); first != m_rows.end();) {
        const auto last = std::find_if_not(first, m_rows.end(), std::mem_fn(&BlockRow::fits));
        qsizetype weight = 0;
        for (auto row = first; row != last; ++row)
            weight += row->cells.size();
        if (last - first >= 2 && weight > m_weight) {
            m_weight = weight;
            m_grid = {first, last};
        }
        first = last == m_rows.end() ? last : last + 1;
    }
}

/// A line such as "1 1" above a grid of 0 and 1 is made of the same digits.
void BlockGrid::dropHeader()
{
    const auto isHeader = [this](const BlockRow &row) {
        return row.cells.size() <= 4 && row.cells.size() != m_grid.back().cells.size();
    };
    while (!spacesAreFloor() && m_grid.size() > 2 && isHeader(m_grid.front()))
        m_grid = m_grid.subspan(1);
}

void BlockGrid::dropIndent()
{
    qsizetype indent = std::numeric_limits<int>::max();
    for (const BlockRow &row : m_grid)
        indent = qMin(indent, row.indent());
    for (BlockRow &row : m_grid)
        m_width = qMax(m_width, row.cells.remove(0, indent).size());
    // A line of spaces is a row of floor only if it is as wide as the rest.
    std::erase_if(m_spaceLines, [&](const TextLine *line) {
        return line->trimmed != indent + m_width || line < m_grid.front().line
               || line > m_grid.back().line;
    });
}

/// Text above or below the grid is ignored, unless it looks like more of the grid.
void BlockGrid::refuseStrayRows() const
{
    const BlockRow *first = m_rows.data();
    const BlockRow *top = m_grid.data();
    const BlockRow *below = top + m_grid.size();
    const BlockRow *end = first + m_rows.size();
    const auto isFullWidth = [this](const BlockRow &row) {
        return spacesAreFloor() ? row.cells.size() - row.indent() == m_width
                                : row.cells.size() >= m_width;
    };
    for (const BlockRow *row : {top == first ? nullptr : top - 1, below == end ? nullptr : below}) {
        if (row && row->strangers > 0 && row->strangers <= 1 + m_width / 5 && isFullWidth(*row))
            throw row->refuseStranger();
    }

    const auto refuseBreak = [](const BlockRow &row) {
        throw row.strangers > 0
            ? row.refuseStranger()
            : refusalAtLine(row.line->number,
                            Refusal::tr("A second maze starts here. A file can hold only one."));
    };
    const auto hasWalls = [](const BlockRow &row) { return row.fits() && row.walls > 0; };
    if (std::any_of(below, end, hasWalls))
        refuseBreak(*below);
    if (std::any_of(first, top, [&](const BlockRow &row) {
            return row.fits() && !row.hasWord && isFullWidth(row);
        }))
        refuseBreak(*(top - 1));
}

void BlockGrid::readRow(const BlockRow &row, int index, Sketch &sketch)
{
    Cell cell = sketch.grid.cellAt(index, 0);
    for (const char character : row.cells) {
        if (!BlockRow::isWall(character)) {
            if (character != ' ' && character != '0')
                sketch.addMark(character, cell, row.line->number);
        } else if (m_wall == 0 || m_wall == character) {
            m_wall = character;
            sketch.grid.makeSolid(cell);
        } else {
            throw refusalAtLine(
                row.line->number,
                Refusal::tr(
                    "There are two kinds of wall, and one may be meant as something else."));
        }
        ++cell;
    }
}

Sketch BlockGrid::read()
{
    dropHeader();
    dropIndent();
    refuseStrayRows();
    Sketch sketch = Sketch::blank(int(m_grid.size() + m_spaceLines.size()), int(m_width));

    // Editors trim spaces from the end of a line. They trim nothing else.
    const bool mayBeTrimmed =
        spacesAreFloor() && std::none_of(m_grid.begin(), m_grid.end(), [](const BlockRow &row) {
            return row.cells.count('.') > row.cells.size() / 2;
        });
    for (size_t i = 0; i < m_grid.size(); ++i) {
        const BlockRow &row = m_grid[i];
        if (row.cells.size() < m_width && !mayBeTrimmed) {
            throw refusalAtLine(row.line->number,
                                Refusal::tr("This row has %1 cells, and the longest has %2.")
                                    .arg(row.cells.size())
                                    .arg(m_width));
        }
        const auto spaceRowsAbove =
            std::lower_bound(m_spaceLines.begin(), m_spaceLines.end(), row.line)
            - m_spaceLines.begin();
        readRow(row, int(i + spaceRowsAbove), sketch);
    }
    if (m_wall == 0 && sketch.marks.size() < 2 + size_t(sketch.dots > 0))
        throw refusalAtLine(m_grid.front().line->number,
                            Refusal::tr("This is no maze: it has no walls."));
    sketch.finishAsBlocks();
    return sketch;
}

} // namespace

std::optional<Sketch> readBlockGrid(TextLines lines)
{
    BlockGrid characters(lines, BlockGrid::Notation::Characters);
    BlockGrid values(lines, BlockGrid::Notation::Values);
    BlockGrid &likelier = values.weight() > characters.weight() ? values : characters;
    return likelier.weight() > 0 ? std::optional(likelier.read()) : std::nullopt;
}
