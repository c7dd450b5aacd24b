#include "ui/plots/dot_raster.h"

#include <cmath>

namespace fuzzyscope {
namespace {

/// One pixel of a disc: where it lies from the centre, and how much of it the disc covers, out of 256.
struct Speck {
    std::ptrdiff_t offset;
    std::uint32_t cover;
};

std::vector<Speck> stamp(double radius, double opacity, int reach, int canvasWidth) {
    std::vector<Speck> specks;
    for (int dy = -reach; dy <= reach; ++dy)
        for (int dx = -reach; dx <= reach; ++dx)
            if (const double cover = std::min(radius + 0.5 - std::hypot(dx, dy), 1.0); cover > 0.1)
                specks.push_back(
                    {std::ptrdiff_t{dy} * canvasWidth + dx, static_cast<std::uint32_t>(256 * cover * opacity)});
    return specks;
}

/// Interpolates all four bytes of a pixel with two multiplications for each side.
QRgb blend(QRgb under, QRgb ink, std::uint32_t cover) {
    constexpr std::uint32_t evenBytes = 0x00FF00FF;
    const std::uint32_t low = (ink & evenBytes) * cover + (under & evenBytes) * (256 - cover);
    const std::uint32_t high = (ink >> 8U & evenBytes) * cover + (under >> 8U & evenBytes) * (256 - cover);
    return (low >> 8U & evenBytes) | (high & ~evenBytes);
}

/// Calls put(x, y, ink) for each dot within `margin` pixels of the view, counting pixels from that margin's corner.
template <typename Put>
void forPixels(const DotsInView& view, int margin, const Put& put) {
    const double scaleX = view.size.width() / view.spots.width();
    const double scaleY = view.size.height() / view.spots.height();
    const QRectF box = view.spots.adjusted(-margin / scaleX, -margin / scaleY, margin / scaleX, margin / scaleY);
    const auto left = static_cast<float>(box.left());
    const auto top = static_cast<float>(box.bottom()); // The map's y grows upwards.
    const auto perX = static_cast<float>(scaleX);
    const auto perY = static_cast<float>(scaleY);
    const auto width = static_cast<float>(view.size.width() + 2 * margin);
    const auto height = static_cast<float>(view.size.height() + 2 * margin);
    const Dot* const dots = view.index.dots().data();
    const std::uint16_t* const inks = view.inkOfDot.data();
    view.index.forCellsIn(box, [=](int first, int end) {
        for (int place = first; place < end; ++place) {
            const float x = (dots[place].x - left) * perX;
            const float y = (top - dots[place].y) * perY;
            if (x >= 0 && x < width && y >= 0 && y < height)
                put(static_cast<int>(x), static_cast<int>(y), inks[place]);
        }
    });
}

} // namespace

void DotRaster::prepareCanvas(QSize size) {
    if (m_canvas.size() != size)
        m_canvas = QImage(size, QImage::Format_ARGB32_Premultiplied);
}

QImage DotRaster::discs(const DotsInView& view, double radius, double opacity) {
    // The border lets a disc whose centre is just outside the view be stamped whole.
    const int reach = static_cast<int>(std::ceil(radius));
    prepareCanvas(view.size + QSize(4 * reach, 4 * reach));
    m_canvas.fill(Qt::transparent);
    const std::ptrdiff_t width = m_canvas.width();
    const std::vector<Speck> specks = stamp(radius, opacity, reach, m_canvas.width());
    QRgb* const corner = reinterpret_cast<QRgb*>(m_canvas.bits()) + reach * (width + 1);
    for (int layer = 0; layer < inkLayers; ++layer) {
        forPixels(view, reach, [&](int x, int y, std::uint16_t own) {
            if (const Ink ink = view.inks[own]; ink.layer == layer)
                for (QRgb* const centre = corner + y * width + x; const auto [offset, cover] : specks)
                    centre[offset] = blend(centre[offset], ink.colour, cover);
        });
    }
    return {reinterpret_cast<const uchar*>(corner + reach * (width + 1)), view.size.width(), view.size.height(),
            m_canvas.bytesPerLine(), m_canvas.format()};
}

QImage DotRaster::density(const DotsInView& view, QRgb core) {
    prepareCanvas(view.size);
    const int width = view.size.width();
    m_sums.resize(static_cast<std::size_t>(width) * view.size.height());
    std::vector<Sums> addends(view.inks.size());
    std::ranges::transform(view.inks, addends.begin(), [](Ink ink) {
        return ink.layer < 0 ? Sums{} : Sums{ink.colour >> 16U & 255U, ink.colour >> 8U & 255U, ink.colour & 255U, 1};
    });
    forPixels(view, 0, [sums = m_sums.data(), addend = addends.data(), width](int x, int y, std::uint16_t own) {
        sums[y * width + x] += addend[own];
    });

    std::uint32_t peak = 8;
    for (std::size_t pixel = 0; pixel < m_sums.size(); pixel += 7)
        peak = std::max(peak, m_sums[pixel][3]);
    // What a pixel's sums are multiplied by, and what is then added, by its number of dots.
    using Floats = float __attribute__((vector_size(16)));
    struct Tone {
        float strength;
        Floats added;
    };
    std::array<Tone, 1024> tones{};
    const std::uint32_t dotsPerTone = peak / std::uint32_t{std::tuple_size_v<decltype(tones)>} + 1;
    for (std::size_t step = 0; step < tones.size(); ++step) {
        const auto share = static_cast<float>(std::min(std::log1p(step * dotsPerTone) / std::log(peak), 1.0));
        const float opacity = std::min(0.3F + share, 1.0F);
        const float depth = 0.55F * share * share * share;
        tones.at(step) = {opacity * (1 - depth), opacity * Floats{depth * static_cast<float>(qRed(core)),
                                                                  depth * static_cast<float>(qGreen(core)),
                                                                  depth * static_cast<float>(qBlue(core)), 255}};
    }

    const float tonesPerDot = 1 / static_cast<float>(dotsPerTone);
    auto* pixel = reinterpret_cast<QRgb*>(m_canvas.bits());
    for (Sums& sums : m_sums) {
        QRgb& own = *pixel++;
        own = 0;
        if (sums[3] == 0)
            continue;
        Floats colour = __builtin_convertvector(sums, Floats);
        const float count = colour[3];
        colour[3] = 0;
        const Tone& tone = tones[std::min(static_cast<std::size_t>((count - 1) * tonesPerDot), tones.size() - 1)];
        colour = colour * (tone.strength / count) + tone.added;
        own = qRgba(static_cast<int>(colour[0]), static_cast<int>(colour[1]), static_cast<int>(colour[2]),
                    static_cast<int>(colour[3]));
        sums = Sums{};
    }
    return m_canvas;
}

} // namespace fuzzyscope
