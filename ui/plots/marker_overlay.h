#pragma once

#include "ui/plots/point_cloud.h"

namespace fuzzyscope {

/// Marks the inspected spot, or the inspected sample with lines to its neighbours. It also marks a small selection,
/// and where pictures were generated.
class MarkerOverlay : public Overlay {
public:
    MarkerOverlay(Plot& plot, Scene& scene, const PointCloud& points)
        : Overlay(plot, scene, Layer::Quick), m_points(points) {}

protected:
    void draw(QCPPainter* painter) override;

private:
    const PointCloud& m_points;
};

} // namespace fuzzyscope
