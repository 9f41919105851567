#include "ui/paper/pictures/crossings.h"

#include "core/refusal.h"

#include <utility>

// A weave keeps its corridors well apart, except at a bridge: there the corridor below comes up to
// a thin rail on either side.

namespace {

/// Paper between two walls on a scan line, wide enough to be a corridor.
struct FloorRun
{
    int first;
    int end;
};

using ScanLine = std::vector<FloorRun>;

std::vector<ScanLine> scanLinesOf(const QRect &area, int step, qreal pitch, const auto &isInk)
{
    std::vector<ScanLine> lines;
    for (int y = area.top(); y <= area.bottom(); y += step) {
        ScanLine &line = lines.emplace_back();
        for (int x = area.left(), first = x; x <= area.right(); ++x) {
            if (!isInk(x, y))
                continue;
            if (first > area.left() && x - first > 0.42 * pitch)
                line.push_back({first, x});
            first = x + 1;
        }
    }
    return lines;
}

void addPartitions(std::vector<int> &widths, const std::vector<ScanLine> &lines, qreal pitch)
{
    for (const ScanLine &line : lines) {
        for (size_t i = 1; i < line.size(); ++i) {
            // What is wider runs along a wall, or across a route that someone has drawn in.
            if (const int width = line[i].first - line[i - 1].end; width < 0.65 * pitch)
                widths.push_back(width);
        }
    }
}

/// Whether a corridor has a rail on both sides for nearly as long as it is wide.
bool hasBridge(const std::vector<ScanLine> &lines, int step, qreal pitch, qreal widestRail)
{
    std::vector<std::pair<FloorRun, int>> decks; // With how long they have been so far.
    for (const ScanLine &line : lines) {
        const auto before = std::exchange(decks, {});
        for (size_t i = 1; i + 1 < line.size(); ++i) {
            const FloorRun run = line[i];
            const int width = run.end - run.first;
            if (width > 1.3 * pitch || run.first - line[i - 1].end > widestRail
                || line[i + 1].first - run.end > widestRail)
                continue;
            const auto same = std::ranges::find_if(before, [&](const auto &deck) {
                return std::abs(deck.first.first - run.first) <= step;
            });
            const int length = step + (same == before.end() ? 0 : same->second);
            if (length > 0.7 * width)
                return true;
            decks.emplace_back(run, length);
        }
    }
    return false;
}

} // namespace

void refuseCrossings(const Plane &ink, const QRect &maze, qreal pitch)
{
    constexpr int leastPitch = 10; // Any finer, and a rail looks like a wall.
    if (pitch < leastPitch)
        return;
    const int step = qRound(pitch / 6);
    const std::vector<ScanLine> rows = scanLinesOf(maze, step, pitch, [&](int x, int y) {
        return ink[ink.indexOf({x, y})];
    });
    const std::vector<ScanLine> columns = scanLinesOf(
        {maze.topLeft().transposed(), maze.size().transposed()}, step, pitch, [&](int y, int x) {
            return ink[ink.indexOf({x, y})];
        });
    std::vector<int> partitions;
    addPartitions(partitions, rows, pitch);
    addPartitions(partitions, columns, pitch);
    const qreal usual = middleValueOf(std::move(partitions));
    const qreal widestRail = std::min({usual / 2, usual - pitch / 9, usual - 3});
    if (hasBridge(rows, step, pitch, widestRail) || hasBridge(columns, step, pitch, widestRail)) {
        throw Refusal(Refusal::tr("One corridor in the picture crosses over another, as in a "
                                  "weave. Meander reads only flat mazes."));
    }
}
