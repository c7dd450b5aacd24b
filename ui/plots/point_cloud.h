#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// How much of the background is in a spread label's colour.
inline constexpr float spreadPaleness = 0.42F;

/// Every sample as a dot in its class's colour, paler for a spread label. The dots are blended straight into an image,
/// which is many times faster than painting them, and they glide to new positions rather than jump.
class PointCloud : public Overlay {
public:
    PointCloud(Plot& plot, Scene& scene);

    /// Moves the dots on for the time that has passed. Returns whether any still has a way to go.
    bool glide(double seconds);

    /// The nearest dot that is shown within a few pixels.
    std::optional<int> sampleAt(QPointF pixel) const;
    /// The shown samples whose dots pass the test, in ascending order.
    std::vector<int> samplesWhere(const std::function<bool(Spot)>& test) const;
    /// Where the sample's dot is now, which lags behind the map. Empty if it has none yet.
    std::optional<Spot> dotOf(int sample) const;
    /// A box around all but the furthest strays.
    QRectF extent() const;

protected:
    void draw(QCPPainter* painter) override;

private:
    struct Dot {
        float x;
        float y;
    };

    void retarget();
    /// A colour for each class, after one for no class, mixed with `tint`. Hidden ones are transparent.
    std::vector<QRgb> inks(const QColor& tint, float share) const;

    std::vector<Dot> m_dots;
    std::vector<Dot> m_targets;
    QImage m_canvas;
};

} // namespace fuzzyscope
