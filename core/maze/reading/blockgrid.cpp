#include "core/maze/reading/surroundings.h"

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
    std::span<const BlockRow> rowsAbove() const { return {m_rows.data(), m_grid.data()}; }
    bool hasFloorMargin() const;
    void measure();
    void keepSpaceRows();
    void refuseSecondGrid() const;
    void refuseEmptiedValues() const;
    void closeUpSpacedCharacters();
    bool mayBeTrimmed() const;

    Notation m_notation;
    std::vector<BlockRow> m_rows;
    std::vector<const TextLine *> m_spaceLines;
    std::vector<const TextLine *> m_emptiedLines; ///< Separators with no value between them.
    std::span<BlockRow> m_grid;
    qsizetype m_weight = 0;
    qsizetype m_indent = 0;
    qsizetype m_width = 0;
    char m_wall = 0;
};

BlockGrid::BlockGrid(TextLines lines, Notation notation)
    : m_notation(notation)
{
    const char wallLetter = spacesAreFloor() ? BlockRow::wallLetterOf(lines) : '\0';
    for (const TextLine &line : lines) {
        if (BlockRow row = spacesAreFloor() ? BlockRow::ofCharacters(line, wallLetter)
                                            : BlockRow::ofValues(line);
            !row.cells.isEmpty())
            m_rows.push_back(std::move(row));
        else if (line.isBlank() && spacesAreFloor())
            m_spaceLines.push_back(&line);
        else if (line.text.contains(',') || line.text.contains(';'))
            m_emptiedLines.push_back(&line);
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

/// A header such as "11" or "P1" above a grid of 0 and 1 is made of the same characters.
void BlockGrid::dropHeader()
{
    const qsizetype columns = m_grid.back().cells.size();
    const auto header = std::find_if(m_grid.begin(), m_grid.end(), [=](const BlockRow &row) {
        return row.cells.size() == columns;
    });
    const qsizetype rows = m_grid.end() - header;
    if (rows >= 2 && std::all_of(m_grid.begin(), header, [=](const BlockRow &row) {
            return isHeader(row, rows, columns);
        }))
        m_grid = m_grid.last(rows);
}

/// Stars that stand free on a sheet of spaces: every line is padded alike, and no wall runs down
/// the right side.
bool BlockGrid::hasFloorMargin() const
{
    const auto paddedLength = [](const BlockRow &row) {
        return row.cells.size() + row.line->trimmed;
    };
    const auto reachesSide = [this](const BlockRow &row) {
        return row.cells.size() == m_indent + m_width;
    };
    return m_wall == '*' && paddedLength(m_grid.front()) > m_indent + m_width
           && std::all_of(m_grid.begin(), m_grid.end(),
                          [&](const BlockRow &row) {
                              return paddedLength(row) == paddedLength(m_grid.front());
                          })
           && 2 * std::count_if(m_grid.begin(), m_grid.end(), reachesSide) < std::ssize(m_grid);
}

void BlockGrid::measure()
{
    m_indent = std::numeric_limits<int>::max();
    for (const BlockRow &row : m_grid) {
        m_indent = qMin(m_indent, row.indent());
        m_width = qMax(m_width, row.cells.size());
    }
    m_width -= m_indent;
    if (hasFloorMargin()) {
        m_indent = 0;
        m_width = m_grid.front().cells.size() + m_grid.front().line->trimmed;
    }
}

/// A line of spaces is a row of floor only if it is as wide as the rest, and not outside a wall.
void BlockGrid::keepSpaceRows()
{
    const auto outermost = [this](const BlockRow &edge, int step) {
        int number = edge.line->number;
        const auto isNext = [&](const TextLine *line) { return line->number == number + step; };
        while (edge.cells.count(m_wall) < m_width - 1
               && std::any_of(m_spaceLines.begin(), m_spaceLines.end(), isNext))
            number += step;
        return number;
    };
    std::erase_if(m_spaceLines,
                  [this](const TextLine *line) { return line->trimmed != m_indent + m_width; });
    const int top = outermost(m_grid.front(), -1);
    const int bottom = outermost(m_grid.back(), 1);
    std::erase_if(m_spaceLines, [=](const TextLine *line) {
        return line->number < top || line->number > bottom;
    });
}

bool isOuterWallOf(const QByteArray &side, qsizetype length, char wall)
{
    return side.count(wall) >= qMax(length - 2, length / 2 + 1);
}

/// An empty line changes nothing, unless the grid above it is complete: it has the size that its
/// header gives, or it ends in an outer wall and another begins.
void BlockGrid::refuseSecondGrid() const
{
    const auto followsGap = [this](qsizetype row) {
        return m_grid[row].line->number > m_grid[row - 1].line->number + 1;
    };
    const auto isOuterWall = [this](qsizetype row) {
        return isOuterWallOf(m_grid[row].cells, m_width, m_wall);
    };
    const std::span above = rowsAbove();
    for (qsizetype row = 2; m_spaceLines.empty() && row + 1 < std::ssize(m_grid); ++row) {
        if (followsGap(row) && !followsGap(row - 1)
            && ((isOuterWall(0) && isOuterWall(row - 1) && isOuterWall(row))
                || (!above.empty() && statesSize(*above.back().line, row, m_width))))
            throw secondMazeAt(m_grid[row].line->number);
    }
}

/// Empty values round a grid are a spreadsheet's margin, or a comma after each value, unless they
/// stand where the one missing side of an outer wall would be.
void BlockGrid::refuseEmptiedValues() const
{
    const TextLine &first = *m_grid.front().line;
    const TextLine &last = *m_grid.back().line;
    bool isEmptyAbove = false;
    bool isEmptyBelow = false;
    for (const TextLine *line : m_emptiedLines) {
        if (line->number > first.number && line->number < last.number)
            throw refusalAtLine(line->number, Refusal::tr("All the values in this row are empty."));
        isEmptyAbove |= line->number == first.number - 1;
        isEmptyBelow |= line->number == last.number + 1;
    }
    QByteArray left;
    QByteArray right;
    for (const BlockRow &row : m_grid) {
        left += row.cells.front();
        right += row.cells.back();
    }
    const auto isEmpty = [](char edge) { return edge == ',' || edge == ';'; };
    int walls = 0;
    const TextLine *emptied = nullptr;
    for (const auto &[side, isBesideEmpty, line] :
         {std::tuple{m_grid.front().cells, isEmptyAbove, &first},
          {m_grid.back().cells, isEmptyBelow, &last},
          {left, isEmpty(first.text[first.indent()]), &first},
          {right, isEmpty(first.text.back()), &first}}) {
        if (isOuterWallOf(side, side.size(), m_wall))
            ++walls;
        else if (isBesideEmpty && 3 * side.count(m_wall) < 2 * side.size())
            emptied = line;
    }
    if (walls == 3 && emptied) {
        throw refusalAtLine(
            emptied->number,
            Refusal::tr(
                "One side of the outer wall is missing, and the values in its place are empty."));
    }
}

/// Programs print a space after each cell to make it look square: `X X X` is then one wall.
void BlockGrid::closeUpSpacedCharacters()
{
    const auto isSpaced = [this](const BlockRow &row) {
        for (qsizetype place = m_indent + 1; place < row.cells.size(); place += 2) {
            if (row.cells[place] != ' ')
                return false;
        }
        return true;
    };
    const bool hasDots = std::any_of(m_grid.begin(), m_grid.end(),
                                     [](const BlockRow &row) { return row.cells.count('.') > 1; });
    const bool hasTopWall =
        m_grid.front().cells.count(m_wall) >= qMax<qsizetype>(3, m_width / 2 - 1);
    if (!(hasDots || hasTopWall) || !std::all_of(m_grid.begin(), m_grid.end(), isSpaced))
        return;
    for (BlockRow &row : m_grid) {
        QByteArray cells;
        for (qsizetype place = m_indent; place < row.cells.size(); place += 2)
            cells += row.cells[place];
        row.cells = cells;
    }
    m_indent = 0;
    m_width = (m_width + 1) / 2;
}

/// Editors trim spaces from the end of a line. They trim nothing else.
bool BlockGrid::mayBeTrimmed() const
{
    qsizetype dots = 0;
    qsizetype spaces = 0;
    qsizetype goalDots = 0;
    for (const BlockRow &row : m_grid) {
        const qsizetype dotsInRow = row.cells.count('.');
        if (dotsInRow > 1 && dotsInRow > (row.cells.size() - m_indent) / 2)
            return false;
        dots += dotsInRow;
        goalDots += row.cells.count('P') + row.cells.count('p');
        spaces += row.cells.count(' ') - m_indent;
    }
    return spacesAreFloor() && (spaces > 0 || dots <= goalDots);
}

Sketch BlockGrid::read()
{
    dropHeader();
    m_wall = BlockRow::wallOf(m_grid);
    measure();
    keepSpaceRows();
    refuseStrayRows(m_rows, m_grid, m_indent, m_width);
    refuseSecondGrid();
    if (m_grid.front().spelling == BlockRow::Spelling::Parted)
        refuseEmptiedValues();
    closeUpSpacedCharacters();
    if (!rowsAbove().empty())
        refuseOtherSize(*rowsAbove().back().line, std::ssize(m_grid) + std::ssize(m_spaceLines),
                        m_width);
    Sketch sketch = Sketch::blank(int(m_grid.size() + m_spaceLines.size()), int(m_width));

    const bool rowsMayBeShort = mayBeTrimmed();
    for (size_t i = 0; i < m_grid.size(); ++i) {
        const BlockRow &row = m_grid[i];
        if (row.cells.size() - m_indent < m_width && !rowsMayBeShort)
            throw row.refuseAsShort(m_indent, m_width);
        const auto spaceRowsAbove =
            std::lower_bound(m_spaceLines.begin(), m_spaceLines.end(), row.line)
            - m_spaceLines.begin();
        row.drawInto(sketch, int(i + spaceRowsAbove), m_indent, m_wall);
    }
    m_grid.front().finish(sketch, m_wall);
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
