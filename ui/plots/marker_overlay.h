#pragma once

#include "ui/plots/point_cloud.h"

namespace fuzzyscope {

/// Marks what is being inspected: a ring around a sample, or a cross on a spot.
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
