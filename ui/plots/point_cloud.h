#pragma once

#include "ui/plots/dot_raster.h"
#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// Every sample as a dot in its shade, or where they crowd, as density. They glide to new positions rather than jump,
/// unless there are very many.
class PointCloud : public Overlay {
public:
    PointCloud(Plot& plot, Scene& scene);

    /// Moves the dots on for the time that has passed. Returns whether any still has a way to go.
    bool glide(double seconds);

    /// The nearest dot that is shown within a few pixels.
    std::optional<int> sampleAt(QPointF pixel) const;

    /// The shown samples in this part of the map whose dots pass the test, in ascending order.
    template <typename Test>
    std::vector<int> samplesWhere(const QRectF& box, const Test& test) const {
        const std::span<const std::uint16_t> inks = inkOfDot();
        std::vector<bool> passes(m_dots.size());
        m_index.forCellsIn(box, [&](int first, int end) {
            for (int place = first; place < end; ++place)
                if (inks[place] != Shading::hidden && test(Spot{m_index.dots()[place].x, m_index.dots()[place].y}))
                    passes[m_index.samples()[place]] = true;
        });
        std::vector<int> samples;
        for (int sample = 0; const bool passed : passes) {
            if (passed)
                samples.push_back(sample);
            ++sample;
        }
        return samples;
    }

    /// Where the sample's dot is now, which lags behind the map. Empty if it has none, or is hidden.
    std::optional<Spot> dotOf(int sample) const;
    const DotIndex& index() const { return m_index; }
    /// A box around all but the furthest strays.
    const QRectF& extent() const { return m_extent; }
    /// The full colour of a shade that is not hidden.
    QColor colourOf(Shading::Shade shade) const;
    bool showsDensity() const { return m_showsDensity; }

protected:
    void draw(QCPPainter* painter) override;

private:
    void retarget();
    /// For each dot of the index: its shade, and above that whether it is selected.
    std::span<const std::uint16_t> inkOfDot() const;
    std::vector<Ink> inks() const;

    std::vector<Dot> m_dots;
    /// Empty once the dots have arrived.
    std::vector<Dot> m_targets;
    QRectF m_extent;
    DotIndex m_index;
    /// Empty while it is outdated.
    mutable std::vector<std::uint16_t> m_inkOfDot;
    DotRaster m_raster;
    bool m_showsDensity = false;
};

} // namespace fuzzyscope
