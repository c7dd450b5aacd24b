#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// A soft background in the colour of the class that wins each spot. It fades where two are level.
class TerritoryOverlay : public Overlay {
public:
    TerritoryOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Main) {}

protected:
    void draw(QCPPainter* painter) override;
};

} // namespace fuzzyscope
