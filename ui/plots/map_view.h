#pragma once

#include "core/base/stopwatch.h"
#include "ui/models/scene.h"
#include "ui/plots/map_tool.h"

#include <QTimer>
#include <QWidget>

namespace fuzzyscope {

class MapPointer;
class MapSelector;
class PinOverlay;
class Plot;
class RouteSketcher;
class ThumbnailOverlay;
class PointCloud;

/// The latent map with its overlays. It keeps the whole map in view until the user pans or zooms.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Scene& scene, QWidget* parent = nullptr);

    void showAll();
    void zoom(double factor);
    void setTool(MapTool tool);
    /// Ends all gliding, and draws the map as it is.
    Q_INVOKABLE void settleNow();
    /// For a map that no route panel belongs to.
    void forbidRoutes();

    QPoint pixelOf(Spot spot) const;
    /// As they were last drawn.
    QList<QRect> thumbnailFrames() const;
    bool showsDensity() const;
    bool isMoving() const { return m_frames.isActive(); }

Q_SIGNALS:
    /// The map has been drawn anew.
    void drawn();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isDragging() const;
    void wake();
    void advance(double seconds);
    void prepareToDraw();
    void applyView();
    void takeViewFromAxes();
    QRectF wholeMap() const;

    Scene& m_scene;
    Plot* m_plot;
    PointCloud* m_points = nullptr;
    MapPointer* m_pointer = nullptr;
    MapSelector* m_selector = nullptr;
    ThumbnailOverlay* m_thumbnails = nullptr;
    RouteSketcher* m_sketcher = nullptr;
    PinOverlay* m_pins = nullptr;
    /// What must be in view. The axes show more than this on one side, so that circles stay round.
    QRectF m_view;
    bool m_follows = true;
    bool m_applyingView = false;
    QTimer m_frames;
    Stopwatch m_sinceFrame;
};

} // namespace fuzzyscope
