#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// Each shown term's name, on a badge at its centre.
class NameOverlay : public Overlay {
public:
    NameOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Quick) {}

    /// The term whose badge is within `reach` pixels.
    std::optional<int> termAt(QPointF pixel, double reach = 0) const;

protected:
    void draw(QCPPainter* painter) override;

private:
    struct Badge {
        int term;
        QString text;
        QRectF box;
    };

    /// Those in view. One that would cover another is left out until the map is zoomed in; classes go first.
    /// A figure cannot be zoomed, so there it steps aside.
    std::vector<Badge> badges(bool forFigure = false) const;
    QFont fontOf(int term) const;
};

} // namespace fuzzyscope
