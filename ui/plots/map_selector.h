#pragma once

#include "ui/plots/map_pointer.h"
#include "ui/plots/map_tool.h"
#include "ui/plots/point_cloud.h"

namespace fuzzyscope {

/// Selects samples: with a lasso, with a box, or by a click on a name, a contour or a dot.
class MapSelector : public Overlay {
public:
    MapSelector(Plot& plot, Scene& scene, const PointCloud& points, const MapPointer& pointer);

    void setTool(MapTool tool) { m_tool = tool; }
    bool isDragging() const { return !m_trail.isEmpty(); }
    double selectTest(const QPointF& pixel, bool onlySelectable, QVariant* details) const override;

protected:
    void draw(QCPPainter* painter) override;
    void mousePressEvent(QMouseEvent* event, const QVariant& details) override;
    void mouseMoveEvent(QMouseEvent* event, const QPointF& start) override;
    void mouseReleaseEvent(QMouseEvent* event, const QPointF& start) override;

private:
    QPolygonF outline() const;
    std::optional<Ellipse> contourAt(QPointF pixel) const;
    void selectWithin(const Ellipse& contour);
    void click(QPointF pixel);

    const PointCloud& m_points;
    const MapPointer& m_pointer;
    MapTool m_tool = MapTool::Pan;
    /// Where the pointer has been during a drag that selects.
    QPolygonF m_trail;
    /// Where a press began that may yet turn out to be a click.
    std::optional<QPointF> m_pressed;
};

} // namespace fuzzyscope
