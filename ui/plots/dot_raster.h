#pragma once

#include "ui/plots/dot_index.h"
#include <QImage>
#include <array>
#include <cstdint>

namespace fuzzyscope {

/// How a dot is drawn.
struct Ink {
    /// Higher ones lie on top, and one below 0 is not drawn.
    int layer = -1;
    QRgb colour = 0;
};

inline constexpr int inkLayers = 3;

/// The dots of one view, each with its place in `inks`.
struct DotsInView {
    const DotIndex& index;
    std::span<const std::uint16_t> inkOfDot;
    std::span<const Ink> inks;
    /// The part of the map to draw.
    QRectF spots;
    /// The pixels that it fills.
    QSize size;
};

/// Draws dots straight into an image, which is many times faster than painting them. It keeps its memory between
/// frames.
class DotRaster {
public:
    /// Each dot as a disc. The image is valid until the next call.
    QImage discs(const DotsInView& view, double radius, double opacity);
    /// Each pixel in the mean colour of its dots, and the stronger the more they are. The densest shade into `core`.
    QImage density(const DotsInView& view, QRgb core);

private:
    /// Red, green, blue and their weight.
    using Sums = std::uint32_t __attribute__((vector_size(16)));

    void prepareCanvas(QSize size);

    QImage m_canvas;
    /// All 0 between calls.
    std::vector<Sums> m_sums;
};

} // namespace fuzzyscope
