#include "ui/paper/pictures/lattice.h"

#include "core/maze/solver.h"
#include "ui/paper/pictures.h"
#include "ui/paper/pictures/frame.h"
#include "ui/paper/pictures/hue.h"
#include "ui/paper/pictures/inking.h"
#include "ui/paper/pictures/latticeends.h"

#include <span>

namespace {

/// How far colour keeps a pixel from being ink: walls are mostly black, and marks mostly are not.
enum class Colours : quint8 { BrightArePaper, AreInk, ArePaper };

/// One guess at what makes a pixel part of a wall.
struct InkGuess
{
    bool isLight;
    Colours colours;
    bool evensLight;
    /// How many thirds of the way from the usual threshold to the paper still count as ink.
    int faintness = 0;
};

std::span<const QRgb> pixelsOf(const QImage &colours, int y)
{
    return {reinterpret_cast<const QRgb *>(colours.constScanLine(y)), size_t(colours.width())};
}

QImage tonesOf(const QImage &colours, const InkGuess &guess)
{
    QImage tones(colours.size(), QImage::Format_Grayscale8);
    const QRgb inversion = guess.isLight ? RGB_MASK : 0;
    for (int y = 0; y < colours.height(); ++y) {
        uchar *tone = tones.scanLine(y);
        for (QRgb pixel : pixelsOf(colours, y)) {
            pixel ^= inversion;
            const int most = qMax(qRed(pixel), qMax(qGreen(pixel), qBlue(pixel)));
            const int least = qMin(qRed(pixel), qMin(qGreen(pixel), qBlue(pixel)));
            const int raised =
                guess.colours == Colours::ArePaper ? qMin(255, 2 * most - least) : most;
            *tone++ = uchar(guess.colours == Colours::AreInk ? (qGray(pixel) + least) / 2 : raised);
        }
    }
    return guess.evensLight ? evenlyLit(tones, qMax(tones.width(), tones.height()) / 25) : tones;
}

/// What a look at some of the pixels tells.
struct Glance
{
    explicit Glance(const QImage &picture)
    {
        constexpr int side = 401;
        const QImage some =
            onWhite(picture.scaled(side, side)).convertToFormat(QImage::Format_RGB32);
        std::array<int, 64> shades{};
        Plane tones(some.size());
        for (int y = 0, at = 0; y < side; ++y) {
            for (const QRgb pixel : pixelsOf(some, y)) {
                tones[at] = quint8(qGray(pixel));
                ++shades[tones[at++] / 4];
                hasColour = hasColour || hueOf(pixel) != Hue::None;
            }
        }
        isDrawn = 4 * *std::max_element(shades.begin(), shades.end()) > side * side;
        mayHaveDarkFloor = !isDrawn || darkShareOf(tones) > 0.26;
    }

    /// The likeliest first.
    QList<InkGuess> guesses(bool isLight) const
    {
        QList<InkGuess> list{{isLight, Colours::BrightArePaper, !isDrawn}};
        if (hasColour)
            list << InkGuess{isLight, Colours::AreInk, !isDrawn};
        if (hasColour && !isLight)
            list << InkGuess{isLight, Colours::ArePaper, !isDrawn};
        if (!isLight)
            list << InkGuess{isLight, Colours::BrightArePaper, isDrawn};
        if (!isLight && !isDrawn)
            list << InkGuess{isLight, Colours::BrightArePaper, true, 1};
        return list << InkGuess{isLight, Colours::BrightArePaper, !isDrawn, 2};
    }

    /// Whether much of it has one tone, which a photo has not.
    bool isDrawn = false;
    bool hasColour = false;
    bool mayHaveDarkFloor = true;
};

/// Whether light and dark change so often, in nearly every row, that no lattice can be told.
bool isGrain(const QImage &tones, int threshold)
{
    constexpr int step = 8;
    qint64 changes = 0;
    qint64 pixels = 0;
    for (int y = 0; y < tones.height(); y += step) {
        const uchar *line = tones.constScanLine(y);
        for (int x = 1, width = tones.width(); x < width; ++x, ++pixels)
            changes += int((line[x] < threshold) != (line[x - 1] < threshold));
    }
    return 100 * changes > 44 * pixels;
}

struct WorkingCopy
{
    QImage colours; ///< RGB32, on white.
    qreal zoom;     ///< Its pixels to one of the picture's.
};

/// A lattice that was found. It has no reading if its ends are in doubt or no route joins them.
struct Candidate
{
    std::optional<LatticeReading> reading;
    bool isPerfect = false;
};

std::optional<Candidate> candidateFor(const WorkingCopy &copy, const InkGuess &guess,
                                      Progress &progress)
{
    constexpr int leastContrast = 24;
    const QImage tones = tonesOf(copy.colours, guess);
    ToneSplit split = splitOfTones(tones);
    split.threshold += (split.paper - split.threshold) * guess.faintness / 3;
    if (split.paper - split.ink < leastContrast || isGrain(tones, split.threshold))
        return std::nullopt;
    const int leastSide = qMin(tones.width(), tones.height()) / 40;
    for (const QPolygonF &frame : framesAround(partsOfInk(tones, split.threshold, leastSide))) {
        progress.report(progress.value(), Progress::complete);
        const std::optional<LatticeSurvey> survey = surveyOf(tones, split, frame);
        if (!survey)
            continue;
        // In so few pixels walls run into the corridors, where they pass for marks or more walls.
        const qreal pixelsACell = survey->across.pitch / copy.zoom;
        if (pixelsACell < 2.5 && !survey->isPerfect)
            continue;
        std::optional<Maze> maze =
            withEnds(*survey, copy.colours, tones, pixelsACell < 5 ? 0 : split.threshold);
        if (!maze || !shortestRoute(*maze))
            return Candidate{std::nullopt, survey->isPerfect};
        return Candidate{{{std::move(*maze), survey->boardToPixels()}}, survey->isPerfect};
    }
    return std::nullopt;
}

/// A perfect maze under any guess, or else the first maze.
std::optional<Candidate> bestCandidate(const WorkingCopy &copy, const QList<InkGuess> &guesses,
                                       Progress &progress)
{
    std::optional<Candidate> best;
    for (int i = 0; i < guesses.size() && !(best && best->isPerfect); ++i) {
        progress.report(i, guesses.size());
        std::optional<Candidate> next = candidateFor(copy, guesses[i], progress);
        if (next && (!best || !best->reading || next->isPerfect))
            best = std::move(next);
    }
    return best;
}

/// With at most that many pixels. A small picture is enlarged, so that walls
/// can be placed to a part of a pixel.
WorkingCopy workingCopy(const QImage &picture, qreal mostPixels)
{
    constexpr int comfortableSide = 700;
    const qreal shrink = std::sqrt(mostPixels / picture.width() / picture.height());
    const int growth = qBound(1, comfortableSide / qMax(picture.width(), picture.height()), 8);
    const QSize size = (picture.size() * qMin<qreal>(shrink, growth)).expandedTo({8, 8});
    return {onWhite(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
                .convertToFormat(QImage::Format_RGB32),
            qreal(size.width()) / picture.width()};
}

} // namespace

std::optional<LatticeReading> readLattice(const QImage &picture, Progress &progress)
{
    constexpr qreal usualPixels = 2.5e6;
    constexpr qreal mostPixels = 17e6;
    if (picture.isNull())
        return std::nullopt;
    WorkingCopy copy = workingCopy(picture, usualPixels);
    const Glance glance(picture);
    std::optional<Candidate> found = bestCandidate(copy, glance.guesses(false), progress);
    if (!found && glance.mayHaveDarkFloor)
        found = bestCandidate(copy, glance.guesses(true), progress);
    // The walls of a large drawing may be too fine to shrink.
    if (!found && glance.isDrawn && copy.zoom < 1) {
        copy = workingCopy(picture, mostPixels);
        found = bestCandidate(copy, glance.guesses(false).first(1), progress);
    }
    std::optional<LatticeReading> reading = found ? std::move(found->reading) : std::nullopt;
    if (reading) {
        reading->toPixels *=
            QTransform::fromScale(1 / copy.zoom, qreal(picture.height()) / copy.colours.height());
    }
    return reading;
}
