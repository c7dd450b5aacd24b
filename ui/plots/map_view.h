#pragma once

#include "core/base/stopwatch.h"
#include "ui/models/scene.h"
#include "ui/plots/map_tool.h"

#include <QTimer>
#include <QWidget>

namespace fuzzyscope {

class MapPointer;
class MapSelector;
class Plot;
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
    void settleNow();

    QPoint pixelOf(Spot spot) const;
    bool isMoving() const { return m_frames.isActive(); }

Q_SIGNALS:
    /// The map has been drawn anew.
    void drawn();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void wake();
    void advance(double seconds);
    void applyView();
    void takeViewFromAxes();
    QRectF wholeMap() const;

    Scene& m_scene;
    Plot* m_plot;
    PointCloud* m_points = nullptr;
    MapPointer* m_pointer = nullptr;
    MapSelector* m_selector = nullptr;
    /// What must be in view. The axes show more than this on one side, so that circles stay round.
    QRectF m_view;
    bool m_follows = true;
    bool m_applyingView = false;
    QTimer m_frames;
    Stopwatch m_sinceFrame;
};

} // namespace fuzzyscope
