#include "ui/paper/pictures/imaging.h"

#include "ui/paper/pictures/morphology.h"

#include <QtEndian>

#include <allheaders.h>
#include <bit>
#include <cstring>
#include <memory>

namespace {

struct Destroy
{
    void operator()(PIX *pix) const { pixDestroy(&pix); }
    void operator()(PIXA *pixa) const { pixaDestroy(&pixa); }
    void operator()(BOXA *boxa) const { boxaDestroy(&boxa); }
    void operator()(NUMA *numa) const { numaDestroy(&numa); }
};

template<typename T>
using Owned = std::unique_ptr<T, Destroy>;

/// Given sound arguments, Leptonica returns nothing only when memory has run out.
template<typename T>
Owned<T> owned(T *made)
{
    if (!made)
        throw std::bad_alloc();
    return Owned<T>(made);
}

l_uint32 *rowOf(const Owned<PIX> &pix, int y)
{
    return pixGetData(pix.get()) + qsizetype(y) * pixGetWpl(pix.get());
}

Owned<PIX> newPix(QSize size, int depth)
{
    [[maybe_unused]] static const int formerSeverity = setMsgSeverity(L_SEVERITY_NONE);
    return owned(pixCreate(size.width(), size.height(), depth));
}

Owned<PIX> pixOf(const uchar *tones, QSize size, qsizetype stride)
{
    auto pix = newPix(size, 8);
    for (int y = 0; y < size.height(); ++y)
        std::memcpy(rowOf(pix, y), tones + y * stride, size.width());
    pixEndianByteSwap(pix.get());
    return pix;
}

Owned<PIX> pixOf(const QImage &tones)
{
    return pixOf(tones.constBits(), tones.size(), tones.bytesPerLine());
}

Owned<PIX> pixOf(const Plane &plane)
{
    return pixOf(plane.bytes.data(), plane.size(), plane.width);
}

/// Multiplying by this gathers the low bits of eight bytes into one, or spreads one over eight.
constexpr quint64 bitShuttle = 0x8040'2010'0804'0201;

Owned<PIX> maskPixOf(const Plane &mask)
{
    auto pix = newPix(mask.size(), 1);
    std::vector<quint8> line(mask.width + 7);
    for (int y = 0; y < mask.height; ++y) {
        std::memcpy(line.data(), &mask.bytes[size_t(y) * mask.width], mask.width);
        l_uint32 *row = rowOf(pix, y);
        for (int x = 0; x < mask.width; x += 8)
            SET_DATA_BYTE(row, x / 8, qFromLittleEndian<quint64>(&line[x]) * bitShuttle >> 56);
    }
    return pix;
}

Plane maskOf(const Owned<PIX> &pix)
{
    Plane mask({pixGetWidth(pix.get()), pixGetHeight(pix.get())});
    std::vector<quint8> line(mask.width + 7);
    for (int y = 0; y < mask.height; ++y) {
        const l_uint32 *row = rowOf(pix, y);
        for (int x = 0; x < mask.width; x += 8)
            qToLittleEndian<quint64>(
                GET_DATA_BYTE(row, x / 8) * bitShuttle >> 7 & 0x0101'0101'0101'0101, &line[x]);
        std::memcpy(&mask.bytes[size_t(y) * mask.width], line.data(), mask.width);
    }
    return mask;
}

Plane planeOf(Owned<PIX> pix)
{
    pixEndianByteSwap(pix.get());
    Plane plane({pixGetWidth(pix.get()), pixGetHeight(pix.get())});
    for (int y = 0; y < plane.height; ++y)
        std::memcpy(&plane.bytes[size_t(y) * plane.width], rowOf(pix, y), size_t(plane.width));
    return plane;
}

Owned<PIX> inverted(Owned<PIX> mask)
{
    pixInvert(mask.get(), mask.get());
    return mask;
}

/// Doubles its reach with each shift, where pixDilateBrick() shifts once for every pixel.
Owned<PIX> dilated(Owned<PIX> mask, int reach)
{
    const int width = pixGetWidth(mask.get());
    const int height = pixGetHeight(mask.get());
    const auto before = newPix({width, height}, 1);
    for (int step = 1; reach > 0; reach -= step, step = qMin(2 * step, reach)) {
        for (const QPoint shift : {QPoint(step, 0), QPoint(0, step)}) {
            pixCopy(before.get(), mask.get());
            for (const QPoint by : {shift, -shift})
                pixRasterop(mask.get(), by.x(), by.y(), width, height, PIX_PAINT, before.get(), 0,
                            0);
        }
    }
    return mask;
}

/// The mean tone on either side of Otsu's split, which itself may lie anywhere in an empty stretch.
std::pair<float, float> inkAndPaperOf(const Owned<PIX> &tones)
{
    const int everyNth = pixGetWidth(tones.get()) * pixGetHeight(tones.get()) > 500'000 ? 3 : 1;
    const auto histogram = owned(pixGetGrayHistogram(tones.get(), everyNth));
    float dark = 0;
    float light = 0;
    numaSplitDistribution(histogram.get(), 0, nullptr, &dark, &light, nullptr, nullptr, nullptr);
    return {dark, light};
}

constexpr int paperShrink = 4;

Owned<PIX> shrunkPaperOf(const Owned<PIX> &tones, int brick)
{
    const auto coarse =
        owned(pixScaleGrayMinMax(tones.get(), paperShrink, paperShrink, L_CHOOSE_MAX));
    return owned(pixCloseGray(coarse.get(), brick, brick));
}

/// Calls `use` with the mask and the box of each connected part.
template<typename Use>
void forEachPart(const Owned<PIX> &mask, const Use &use)
{
    PIXA *found = nullptr;
    const auto boxes = owned(pixConnComp(mask.get(), &found, 8));
    const auto masks = owned(found);
    for (int i = 0; i < boxaGetCount(boxes.get()); ++i) {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        boxaGetBoxGeometry(boxes.get(), i, &x, &y, &width, &height);
        use(owned(pixaGetPix(masks.get(), i, L_CLONE)), QRect(x, y, width, height));
    }
}

InkPart partOf(PIX *mask, const QRect &box)
{
    InkPart part{box};
    part.lefts.assign(box.height(), box.right());
    part.rights.assign(box.height(), box.left());
    part.tops.assign(box.width(), box.bottom());
    part.bottoms.assign(box.width(), box.top());
    const auto forEachBit = [](quint32 bits, int firstColumn, const auto &use) {
        for (; bits != 0; bits &= bits - 1)
            use(firstColumn + 31 - std::countr_zero(bits));
    };
    pixSetPadBits(mask, 0);
    const int words = pixGetWpl(mask);
    for (int y = 0; y < box.height(); ++y) {
        const quint32 *line = pixGetData(mask) + qsizetype(y) * words;
        for (int word = 0; word < words; ++word) {
            const quint32 ink = line[word];
            const quint32 left = ink >> 1 | (word > 0 ? line[word - 1] << 31 : 0);
            const quint32 right = ink << 1 | (word + 1 < words ? line[word + 1] >> 31 : 0);
            const quint32 above = y > 0 ? line[word - words] : 0;
            const quint32 below = y + 1 < box.height() ? line[word + words] : 0;
            part.runs += std::popcount(ink & ~left) + std::popcount(ink & ~above);
            forEachBit(ink & ~(left & right), 32 * word, [&](int x) {
                part.lefts[y] = qMin(part.lefts[y], box.left() + x);
                part.rights[y] = qMax(part.rights[y], box.left() + x);
            });
            forEachBit(ink & ~(above & below), 32 * word, [&](int x) {
                part.tops[x] = qMin(part.tops[x], box.top() + y);
                part.bottoms[x] = box.top() + y;
            });
        }
    }
    return part;
}

} // namespace

bool hasLeptonica()
{
    return true;
}

ToneSplit splitOfTones(const QImage &tones)
{
    const auto [dark, light] = inkAndPaperOf(pixOf(tones));
    return {qRound(dark), qRound((dark + light) / 2), qRound(light)};
}

QImage evenlyLit(const QImage &tones, int reach)
{
    constexpr int noise = 12; // Keeps the grain of a deep shadow from becoming ink.
    const Plane paper = planeOf(shrunkPaperOf(pixOf(tones), qMax(3, reach / paperShrink | 1)));
    QImage even(tones.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < tones.height(); ++y) {
        const int row = paper.indexOf({0, qMin(y / paperShrink, paper.height - 1)});
        const uchar *from = tones.constScanLine(y);
        uchar *to = even.scanLine(y);
        for (int x = 0, width = tones.width(); x < width; ++x) {
            const int light = paper[row + qMin(x / paperShrink, paper.width - 1)];
            to[x] = uchar(qMin(255, 255 * (from[x] + noise) / (light + noise)));
        }
    }
    return even;
}

std::vector<InkPart> partsOfInk(const QImage &tones, int threshold, int leastSide)
{
    std::vector<InkPart> parts;
    forEachPart(owned(pixThresholdToBinary(pixOf(tones).get(), threshold)),
                [&](const Owned<PIX> &mask, const QRect &box) {
                    if (qMax(box.width(), box.height()) >= leastSide)
                        parts.push_back(partOf(mask.get(), box));
                });
    return parts;
}

namespace Morphology {

Plane paperOf(const Plane &tones, int reach)
{
    const auto paper = shrunkPaperOf(pixOf(tones), reach / paperShrink | 1);
    return planeOf(owned(pixScaleBySamplingToSize(paper.get(), tones.width, tones.height)));
}

int splitOf(const Plane &tones)
{
    const auto [dark, light] = inkAndPaperOf(pixOf(tones));
    return int((dark + light) / 2);
}

std::vector<Blob> blobsOf(const Plane &mask)
{
    std::vector<Blob> blobs;
    forEachPart(maskPixOf(mask), [&](const Owned<PIX> &part, const QRect &box) {
        Blob &blob = blobs.emplace_back();
        blob.box = box;
        for (int y = 0; y < box.height(); ++y) {
            const l_uint32 *row = rowOf(part, y);
            for (int x = 0; x < box.width(); ++x) {
                if (GET_DATA_BIT(row, x))
                    blob.pixels.push_back(mask.indexOf(box.topLeft() + QPoint(x, y)));
            }
        }
    });
    std::ranges::stable_sort(blobs, std::greater(), &Blob::area);
    return blobs;
}

Plane distancesTo(const Plane &mask)
{
    const auto rest = inverted(maskPixOf(mask));
    return planeOf(owned(pixDistanceFunction(rest.get(), 8, 8, L_BOUNDARY_FG)));
}

Plane grown(const Plane &mask, int reach)
{
    return maskOf(dilated(maskPixOf(mask), reach));
}

Plane enclosedBy(const Plane &mask, int side)
{
    const int reach = side / 2;
    const int border = 2 * reach + 2;
    const auto free =
        inverted(dilated(owned(pixAddBorder(maskPixOf(mask).get(), border, 0)), reach));
    const auto held = inverted(dilated(owned(pixExtractBorderConnComps(free.get(), 4)), reach));
    return maskOf(owned(pixRemoveBorder(held.get(), border)));
}

Plane halved(const Plane &mask)
{
    const auto even = owned(pixAddBorderGeneral(maskPixOf(mask).get(), 0, 1, 0, 1, 0));
    return maskOf(owned(pixReduceRankBinary2(even.get(), 1, nullptr)));
}

Plane thinned(const Plane &mask)
{
    return maskOf(owned(pixThinConnected(maskPixOf(mask).get(), L_THIN_FG, 8, 0)));
}

} // namespace Morphology
