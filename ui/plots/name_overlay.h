#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// Each shown term's name, on a badge at its centre.
class NameOverlay : public Overlay {
public:
    NameOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Quick) {}

    std::optional<int> termAt(QPointF pixel) const;

protected:
    void draw(QCPPainter* painter) override;

private:
    struct Badge {
        int term;
        QString text;
        QRectF box;
    };

    /// From the bottom to the top, where the classes are.
    std::vector<Badge> badges() const;
    QFont fontOf(int term) const;
};

} // namespace fuzzyscope
