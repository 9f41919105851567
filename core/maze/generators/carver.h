#pragma once

#include "core/maze/generators/witness.h"

/// A generator's hands. Every change to a wall goes through here, so that one piece of code makes
/// the maze, records its growth and reports progress.
///
/// Pass it by value. A write to a cell's byte might change any object that others can point to,
/// so only a local copy can stay in registers.
class Carver
{
public:
    Carver(Grid &grid, Witness &witness)
        : m_grid(grid)
        , m_cells(grid.bytes())
        , m_witness(witness)
    {
    }

    const Grid &grid() const { return m_grid; }
    Cell neighbour(Cell cell, Direction side) const { return m_grid.neighbour(cell, side); }

    /// Not solid, and without a passage or a note.
    bool isUntouched(Cell cell) const { return m_cells[cell] == 0; }
    bool isCarved(Cell cell) const { return m_cells[cell] & Grid::passageBits; }

    /// The sides of the cell whose neighbour passes the test, as a mask of bitOf().
    template<typename Test>
    int sidesWhere(Cell cell, Test test) const
    {
        // Spelled out, as not every compiler unrolls the loop.
        const auto bit = [&](Direction side) { return test(neighbour(cell, side)) * bitOf(side); };
        return bit(Direction::Up) | bit(Direction::Right) | bit(Direction::Down)
               | bit(Direction::Left);
    }
    int untouchedSides(Cell cell) const
    {
        return sidesWhere(cell, [this](Cell next) { return isUntouched(next); });
    }
    int carvedSides(Cell cell) const
    {
        return sidesWhere(cell, [this](Cell next) { return isCarved(next); });
    }

    /// A number from 0 to 7 in the cell's spare bits. A generator leaves every note at 0.
    int note(Cell cell) const { return m_cells[cell] >> noteShift; }
    void setNote(Cell cell, int note)
    {
        m_cells[cell] = quint8((m_cells[cell] & ((1 << noteShift) - 1)) | note << noteShift);
    }

    /// Returns the cell on the other side.
    Cell open(Cell cell, Direction side)
    {
        const Cell next = neighbour(cell, side);
        m_cells[cell] |= bitOf(side);
        m_cells[next] |= bitOf(opposite(side));
        record(cell, side, true);
        return next;
    }
    void close(Cell cell, Direction side)
    {
        const Cell next = neighbour(cell, side);
        m_cells[cell] &= ~bitOf(side);
        m_cells[next] &= ~bitOf(opposite(side));
        record(cell, side, false);
    }

    /// For each step of long work that changes no wall, so that it too can be cancelled.
    void keepAlive()
    {
        if (++m_idleSteps % Witness::stepsPerReport == 0)
            m_witness.report();
    }

private:
    static constexpr int noteShift = 5;

    void record(Cell cell, Direction side, bool opens)
    {
        if (--m_editsUntilShown == 0)
            m_editsUntilShown = m_witness.see({cell, side, opens});
    }

    const Grid &m_grid;
    quint8 *m_cells;
    Witness &m_witness;
    int m_editsUntilShown = 1;
    unsigned m_idleSteps = 0;
};
