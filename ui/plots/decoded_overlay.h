#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// Tiles the view with what the model decodes at each spot. The tiles come from the background, and until they do,
/// the old ones move with the map.
class DecodedOverlay : public Overlay {
public:
    DecodedOverlay(Plot& plot, Scene& scene);

    int tileCount() const { return countOf(m_pictures); }

protected:
    void draw(QCPPainter* painter) override;

private:
    /// Squares of one size, counted from the map's origin, so that panning keeps them as they are.
    struct Tiling {
        QRect cells;
        double side = 1;

        std::vector<Spot> middles() const;
        bool operator==(const Tiling&) const = default;
    };

    Tiling tilingOfView() const;

    std::optional<Tiling> m_asked;
    Tiling m_tiling;
    std::vector<QImage> m_pictures;
    Background m_background;
};

} // namespace fuzzyscope
