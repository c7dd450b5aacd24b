#pragma once

#include "ui/models/scene.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

/// Something drawn on the map. The plot owns it, and later ones lie on top.
class Overlay : public QCPLayerable {
public:
    /// What changes with every move of the mouse goes on a layer that is redrawn without the points.
    enum class Layer { Main, Quick };

    Overlay(Plot& plot, Scene& scene, Layer layer)
        : QCPLayerable(&plot, layer == Layer::Main ? "main" : "overlay"), m_plot(plot), m_scene(scene) {}

protected:
    QPointF toPixel(Spot spot) const {
        return {m_plot.xAxis->coordToPixel(spot.x), m_plot.yAxis->coordToPixel(spot.y)};
    }
    Spot toSpot(QPointF pixel) const {
        return {m_plot.xAxis->pixelToCoord(pixel.x()), m_plot.yAxis->pixelToCoord(pixel.y())};
    }
    double pixelsPerUnit() const { return m_plot.axisRect()->width() / m_plot.xAxis->range().size(); }

    /// The part of the map that is in view, and `margin` pixels more.
    QRectF spotsInView(double margin = 0) const {
        const QRectF pixels = QRectF(clipRect()).adjusted(-margin, -margin, margin, margin);
        const Spot low = toSpot(pixels.bottomLeft());
        const Spot high = toSpot(pixels.topRight());
        return {QPointF(low.x, low.y), QPointF(high.x, high.y)};
    }
    /// A figure is drawn once, and must be complete.
    static bool isForFigure(const QCPPainter& painter) { return painter.modes().testFlag(QCPPainter::pmNoCaching); }
    QRect clipRect() const override { return m_plot.axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }

    Plot& m_plot;
    Scene& m_scene;
};

} // namespace fuzzyscope
