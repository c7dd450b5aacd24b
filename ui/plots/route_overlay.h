#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// The routes: their lines, their direction, their letters and their waypoints.
class RouteOverlay : public Overlay {
public:
    RouteOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Quick) {}

    /// A waypoint, or the leg that starts at it.
    struct Part {
        int slot;
        int index;
    };
    std::optional<Part> waypointAt(QPointF pixel) const;
    std::optional<Part> legAt(QPointF pixel) const;

protected:
    void draw(QCPPainter* painter) override;

private:
    /// Empty for a route that is not on the map.
    QPolygonF cornersOf(int slot) const;
    QPointF clearPointOn(const QLineF& leg) const;
    void drawSignpost(QPainter& painter, int slot, const QPolygonF& corners) const;
};

} // namespace fuzzyscope
