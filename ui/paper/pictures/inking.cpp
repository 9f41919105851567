#include "ui/paper/pictures/inking.h"

#include "ui/paper/pictures/morphology.h"
#include "ui/paper/pictures/tracerefusals.h"

#include <array>
#include <optional>

namespace {

constexpr int leastInkContrast = 24;

const QRgb *coloursOf(const QImage &picture)
{
    return reinterpret_cast<const QRgb *>(picture.constBits());
}

int weakestChannel(QRgb colour)
{
    return std::min({qRed(colour), qGreen(colour), qBlue(colour)});
}

int strongestChannel(QRgb colour)
{
    return std::max({qRed(colour), qGreen(colour), qBlue(colour)});
}

bool isVivid(QRgb colour)
{
    return strongestChannel(colour) - weakestChannel(colour) > 60;
}

/// As if the paper were white and evenly lit. Any strong colour counts as dark.
Plane evenTonesOf(const QImage &picture)
{
    const QRgb *colours = coloursOf(picture);
    const Plane tones =
        Plane::of(picture.size(), [&](int index) { return weakestChannel(colours[index]); });
    const Plane paper = Morphology::paperOf(tones, std::max(tones.width, tones.height) / 8);
    const int dimmest = std::ranges::max(paper.bytes) / 5 + 1;
    return Plane::of(tones.size(), [&](int index) {
        // As floats, several are divided at once.
        return std::min(
            255, int(float(tones[index] * 255) / float(std::max<int>(paper[index], dimmest))));
    });
}

/// The ink whose colour is not that of the walls.
Plane foreignInkOf(const QImage &picture, const Plane &ink)
{
    constexpr int hues = 12;
    const QRgb *colours = coloursOf(picture);
    const auto hueAt = [&](int index) { return QColor(colours[index]).hue() * hues / 360; };
    // Each stroke counts once, so that a large mark does not outweigh thin walls.
    std::array<int, hues> strokesOfHue{};
    int strokes = 0;
    int vivid = 0;
    for (int index = 0, run = 0; index < ink.count(); ++index) {
        if (!ink[index] && run > 0) {
            ++strokes;
            if (const int middle = index - 1 - run / 2; isVivid(colours[middle])) {
                ++vivid;
                ++strokesOfHue.at(size_t(hueAt(middle)));
            }
        }
        run = ink[index] ? run + 1 : 0;
    }
    const bool colouredWalls = vivid * 4 > strokes;
    const int wallHue = int(std::ranges::max_element(strokesOfHue) - strokesOfHue.begin());
    const auto isForeign = [&](int hue) {
        return !colouredWalls || (hue - wallHue + hues + 1) % hues > 2;
    };
    int foreign = 0;
    for (int hue = 0; hue < hues; ++hue)
        foreign += isForeign(hue) ? strokesOfHue.at(size_t(hue)) : 0;
    if (colouredWalls && foreign * 10 > strokes)
        return Plane(ink.size());
    return Plane::of(ink.size(), [&](int index) {
        return ink[index] && isVivid(colours[index]) && isForeign(hueAt(index));
    });
}

void liftColouredMarks(Inking &inking, const QImage &picture, bool isInverted)
{
    const QRgb *colours = coloursOf(picture);
    std::vector<std::pair<int, QRect>> marks;
    for (const Blob &blob : Morphology::blobsOf(foreignInkOf(picture, inking.ink))) {
        if (blob.area() < 16)
            break;
        std::vector<int> strengths;
        qint64 green = 0;
        for (const int pixel : blob.pixels) {
            strengths.push_back(strongestChannel(colours[pixel]));
            green += qGreen(colours[pixel]) - qRed(colours[pixel]);
        }
        // A wall that the colour has bled into is darker than the mark, and stays.
        const int darkest = middleValueOf(strengths) * 2 / 3;
        for (const int pixel : blob.pixels) {
            if (strongestChannel(colours[pixel]) >= darkest)
                inking.ink[pixel] = inking.faintInk[pixel] = 0;
        }
        const int sign = isInverted ? 1 : -1;
        marks.emplace_back(sign * int(green / blob.area()), blob.box);
    }
    std::ranges::stable_sort(marks, {}, &std::pair<int, QRect>::first);
    for (const auto &mark : marks)
        inking.colouredMarks.push_back(mark.second);
}

/// All that is round a light page, with the page's edge. A page is solid, and has something on it.
std::optional<Plane> tableIn(const Plane &tones, int split)
{
    const std::vector<Blob> lights =
        Morphology::blobsOf(Plane::of(tones.size(), [&](int at) { return tones[at] > split; }));
    if (lights.empty())
        return std::nullopt;
    const Blob &widest = *std::ranges::max_element(lights, {}, &Blob::extent);
    Plane page(tones.size());
    page.fill(widest.pixels, 1);
    page = Morphology::enclosedBy(page, 1);
    const int area = page.area();
    if (area < 1.01 * widest.area() || area < page.count() / 8
        || area < 0.98 * Morphology::enclosedBy(page, widest.extent() / 40).area()) {
        return std::nullopt;
    }
    const Plane depth =
        Morphology::distancesTo(Plane::of(page.size(), [&](int at) { return !page[at]; }));
    const int edge = 5 + widest.extent() / 300;
    return Plane::of(page.size(), [&](int at) { return depth[at] <= edge; });
}

} // namespace

qreal darkShareOf(const Plane &tones)
{
    const int side = std::max(tones.width, tones.height) / 12 + 1;
    qreal dark = 0;
    qreal all = 0;
    for (int top = 0; top < tones.height; top += side) {
        for (int left = 0; left < tones.width; left += side) {
            const QRect tile = QRect(left, top, side, side) & tones.rect();
            std::vector<quint8> seen;
            int change = 0;
            for (int y = top; y <= tile.bottom(); y += 3) {
                for (int x = left; x <= tile.right(); ++x) {
                    const quint8 tone = tones[tones.indexOf({x, y})];
                    change += x > left ? std::abs(tone - seen.back()) : 0;
                    seen.push_back(tone);
                }
            }
            const auto [least, most] = std::ranges::minmax(seen);
            const int middle = (least + most) / 2;
            const qreal weight = qreal(change) * (most - least);
            const auto below = std::ranges::count_if(seen, [&](int tone) { return tone < middle; });
            dark += weight * qreal(below) / qreal(seen.size());
            all += weight;
        }
    }
    return all > 0 ? dark / all : 0;
}

std::vector<Viewing> viewingsOf(const QImage &picture)
{
    const QRgb *colours = coloursOf(picture);
    const Plane tones = Plane::of(picture.size(), [&](int index) { return qGray(colours[index]); });
    const qreal dark = darkShareOf(tones);
    const int split = Morphology::splitOf(tones);
    const std::array corners{0, tones.width - 1, tones.count() - tones.width, tones.count() - 1};
    const auto darkCorners =
        std::ranges::count_if(corners, [&](int at) { return tones[at] <= split; });
    std::vector<Viewing> viewings;
    if (dark <= 0.72)
        viewings.emplace_back();
    if (dark > 0.72 || (dark > 0.4 && darkCorners == 4))
        viewings.insert(dark > 0.56 ? viewings.begin() : viewings.end(), {.isLightOnDark = true});
    if (dark <= 0.72 && darkCorners > 0) {
        if (std::optional<Plane> table = tableIn(tones, split))
            viewings.insert(viewings.begin(), {.table = std::move(*table)});
    }
    if (dark < 0.4)
        viewings.push_back({.skipsGrey = true});
    return viewings;
}

Inking inkingOf(QImage picture, const Viewing &viewing)
{
    if (viewing.isLightOnDark)
        picture.invertPixels();
    Plane tones = evenTonesOf(picture);
    for (int index = 0; index < viewing.table.count(); ++index)
        tones[index] = viewing.table[index] ? 255 : tones[index];
    if (std::ranges::min(tones.bytes) > 255 - leastInkContrast)
        throw Refusal(Refusal::tr("The picture is blank."));
    // Thin lines are paler than thick ones, so the cut lies on the paper's side of the middle.
    const int middle = Morphology::splitOf(tones);
    const int split = viewing.skipsGrey ? middle * 2 / 3 : middle + (255 - middle) / 8;
    const int faint = (split + 255) / 2;
    Inking inking{Plane::of(tones.size(), [&](int index) { return tones[index] <= split; }),
                  Plane::of(tones.size(), [&](int index) { return tones[index] <= faint; }),
                  {}};
    int edges = 0;
    for (int index = 1; index < tones.count(); ++index)
        edges += inking.ink[index] != inking.ink[index - 1];
    if (edges > tones.count() / 4)
        throw tooFineToTrace();
    liftColouredMarks(inking, picture, viewing.isLightOnDark);
    return inking;
}
