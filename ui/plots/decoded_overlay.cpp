#include "ui/plots/decoded_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {
namespace {

std::vector<QImage> decodedAt(const Atlas& atlas, const std::vector<Spot>& spots) {
    const SampleSet decoded = picturesOfSpots(atlas, spots);
    std::vector<QImage> pictures(spots.size());
    for (int index = 0; index < countOf(pictures); ++index)
        pictures[index] = pictureOf(decoded, index);
    return pictures;
}

} // namespace

DecodedOverlay::DecodedOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Main) {
    connect(&scene, &Scene::mapChanged, this, [this] { m_asked.reset(); });
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_background.cancel();
        m_pictures.clear();
    });
    connect(&m_background, &Background::failed, &scene, &Scene::failed);
}

std::vector<Spot> DecodedOverlay::Tiling::middles() const {
    std::vector<Spot> spots;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            spots.push_back({x * side, y * side});
    return spots;
}

DecodedOverlay::Tiling DecodedOverlay::tilingOfView() const {
    const double pixelsEach = std::max(36.0, clipRect().width() / 28.0);
    const double side = std::exp2(std::round(3 * std::log2(pixelsEach / pixelsPerUnit())) / 3);
    const QRectF view = spotsInView();
    return {QRect((view.topLeft() / side).toPoint(), (view.bottomRight() / side).toPoint()), side};
}

void DecodedOverlay::draw(QCPPainter* painter) {
    // The replay keeps no weights to decode with.
    if (m_scene.map() == nullptr || !m_scene.layers().decoded || m_scene.moment())
        return;
    const Tiling wanted = tilingOfView();
    if (isForFigure(*painter)) {
        m_tiling = wanted;
        m_pictures = decodedAt(m_scene.atlas(), wanted.middles());
    } else if (std::exchange(m_asked, wanted) != wanted) {
        m_background.request([this, wanted, atlas = m_scene.atlas()] {
            return [this, wanted, pictures = decodedAt(atlas, wanted.middles())] {
                m_tiling = wanted;
                m_pictures = pictures;
                m_plot.redrawSoon();
            };
        });
    }
    const std::vector<Spot> middles = m_tiling.middles();
    const double side = 0.96 * m_tiling.side * pixelsPerUnit();
    painter->setAntialiasing(false);
    for (int index = 0; index < tileCount(); ++index)
        if (const QRectF tile(toPixel(middles[index]) - QPointF(side, side) / 2, QSizeF(side, side));
            tile.intersects(clipRect()))
            drawPicture(*painter, tile, m_pictures[index]);
}

} // namespace fuzzyscope
