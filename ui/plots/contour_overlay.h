#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

struct ContourLevel {
    double membership;
    double opacity;
};

inline constexpr std::array<ContourLevel, 3> contourLevels{{{0.9, 1}, {0.5, 0.8}, {0.25, 0.35}}};

/// Each shown term's membership contours, and a key to their levels.
class ContourOverlay : public Overlay {
public:
    ContourOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Main) {}

protected:
    void draw(QCPPainter* painter) override;

private:
    void drawEllipse(QPainter& painter, const Ellipse& ellipse) const;
    void drawKey(QPainter& painter) const;
};

} // namespace fuzzyscope
