#pragma once

#include "ui/plots/point_cloud.h"

namespace fuzzyscope {

/// Says what the dots' colours stand for, unless they are the classes', whose names stand on the map.
class KeyOverlay : public Overlay {
public:
    KeyOverlay(Plot& plot, Scene& scene, const PointCloud& points);

protected:
    void draw(QCPPainter* painter) override;

private:
    /// A colour, if it has one, and what it means.
    using Entry = std::pair<QColor, QString>;

    std::vector<Entry> entries() const;
    void drawRamp(QPainter& painter, const QRectF& line) const;

    const PointCloud& m_points;
};

} // namespace fuzzyscope
