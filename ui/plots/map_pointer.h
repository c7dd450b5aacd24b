#pragma once

#include "ui/plots/name_overlay.h"
#include "ui/plots/point_cloud.h"
#include "ui/plots/route_overlay.h"
#include "ui/plots/thumbnail_overlay.h"

namespace fuzzyscope {

/// What the mouse does on the map: it inspects, and it makes and edits routes. Presses that it does not take pan.
class MapPointer : public Overlay {
public:
    MapPointer(Plot& plot, Scene& scene, const PointCloud& points, const ThumbnailOverlay& thumbnails,
               const NameOverlay& names, const RouteOverlay& routes);

    /// A name if one is there, or else a sample, or else the spot.
    Waypoint placeAt(QPointF pixel) const;
    void setMakesRoutes(bool makes) { m_makesRoutes = makes; }
    bool isDragging() const { return m_dragged.has_value(); }
    double selectTest(const QPointF& pixel, bool onlySelectable, QVariant* details) const override;

protected:
    void draw(QCPPainter* /*painter*/) override {}
    void mousePressEvent(QMouseEvent* event, const QVariant& details) override;
    void mouseMoveEvent(QMouseEvent* event, const QPointF& start) override;
    void mouseReleaseEvent(QMouseEvent* event, const QPointF& start) override;
    void mouseDoubleClickEvent(QMouseEvent* event, const QVariant& details) override;

private:
    void hover(QPointF pixel);
    bool beginDrag(QPointF pixel, bool forceNewRoute);
    void pickEnd(int slot, QPointF pixel);
    bool removeWaypointAt(QPointF pixel);

    struct Drag {
        RouteOverlay::Part waypoint;
        /// The route as it will be, once the mouse has really moved.
        Route route;
        bool isNew = false;
        bool moved = false;
    };

    const PointCloud& m_points;
    const ThumbnailOverlay& m_thumbnails;
    const NameOverlay& m_names;
    const RouteOverlay& m_routes;
    std::optional<Drag> m_dragged;
    bool m_makesRoutes = true;
};

} // namespace fuzzyscope
