#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// Every sample as a dot in its class's colour. The dots are blended straight into an image, which is many times
/// faster than painting them, and they glide to new positions rather than jump.
class PointCloud : public Overlay {
public:
    PointCloud(Plot& plot, Scene& scene);

    /// Moves the dots on for the time that has passed. Returns whether any still has a way to go.
    bool glide(double seconds);

    /// The nearest dot that is shown within a few pixels.
    std::optional<int> sampleAt(QPointF pixel) const;
    /// Where the sample's dot is now, which lags behind the map.
    Spot spotOf(int sample) const { return {m_dots[sample].x, m_dots[sample].y}; }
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
    /// A colour for each class, after one for no class. Hidden ones are transparent.
    std::vector<QRgb> inks() const;

    std::vector<Dot> m_dots;
    std::vector<Dot> m_targets;
    QImage m_canvas;
};

} // namespace fuzzyscope
