#include "ui/plots/thumbnail_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {

ThumbnailOverlay::ThumbnailOverlay(Plot& plot, Scene& scene, const PointCloud& points)
    : Overlay(plot, scene, Layer::Main), m_points(points) {
    connect(&scene, &Scene::projectReplaced, this, [this] {
        m_thumbnails.clear();
        m_pictures.clear();
    });
}

std::optional<int> ThumbnailOverlay::sampleAt(QPointF pixel) const {
    for (const auto& [sample, frame] : m_thumbnails)
        if (frame.contains(pixel.toPoint()))
            return sample;
    return std::nullopt;
}

double ThumbnailOverlay::zoom() const {
    const QRectF view = spotsInView();
    return std::max(m_points.extent().width() / view.width(), m_points.extent().height() / view.height());
}

void ThumbnailOverlay::choose(int side) {
    // The lowest numbers get their places first, so that a thumbnail stays while the map is panned.
    const DotIndex& index = m_points.index();
    const std::vector<Shading::Shade>& shades = m_scene.shading().shades;
    const double cellInThumbnails = std::min(index.cellSide() * pixelsPerUnit() / side, 1e3);
    const int mostPerCell = 1 + static_cast<int>(10 * cellInThumbnails * cellInThumbnails);
    const QRectF view = spotsInView(side);
    std::vector<std::pair<int, int>> candidates;
    index.forCellsIn(view, [&](int first, int end) {
        for (int place = first, taken = 0; place < end && taken < mostPerCell; ++place) {
            if (const int sample = index.samples()[place]; shades[sample] != Shading::hidden) {
                ++taken;
                if (view.contains(index.dots()[place].x, index.dots()[place].y))
                    candidates.emplace_back(sample, place);
            }
        }
    });
    std::ranges::sort(candidates);

    // A square as large as a thumbnail holds the centre of one at most.
    const int pitch = side + 3;
    const int columns = clipRect().width() / pitch + 6;
    std::vector<std::optional<QPoint>> taken(static_cast<std::size_t>(columns) * (clipRect().height() / pitch + 6));
    const QPoint origin = toPixel({0, 0}).toPoint();
    const double scale = pixelsPerUnit();
    for (const auto& [sample, place] : candidates) {
        const QPoint centre = origin + QPointF(scale * index.dots()[place].x, -scale * index.dots()[place].y).toPoint();
        const QPoint inGrid = centre - clipRect().topLeft() + QPoint(2 * pitch, 2 * pitch);
        const int square = inGrid.y() / pitch * columns + inGrid.x() / pitch;
        if (square <= columns || square + columns + 1 >= countOf(taken))
            continue;
        const auto isInTheWay = [&](int step) {
            const std::optional<QPoint>& other = taken[square + step];
            return other && std::abs(other->x() - centre.x()) < pitch && std::abs(other->y() - centre.y()) < pitch;
        };
        if (std::ranges::any_of(
                std::array{0, -1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1},
                isInTheWay))
            continue;
        taken[square] = centre;
        m_thumbnails.push_back({sample, QRect(centre - QPoint(side / 2, side / 2), QSize(side, side))});
    }
}

void ThumbnailOverlay::draw(QCPPainter* painter) {
    using enum MapLayers::Thumbnails;
    constexpr double firstZoom = 3;
    m_thumbnails.clear();
    const MapLayers& layers = m_scene.layers();
    const SampleSet& samples = *m_scene.project().samples;
    if (m_points.index().size() == 0 || samples.count() == 0 || layers.thumbnails == Never ||
        (layers.thumbnails == WhenZoomedIn && (zoom() < firstZoom || layers.decoded || !samples.hasImages())))
        return;
    const int own = samples.hasImages() ? std::max(samples.images.shape.width, samples.images.shape.height) : 40;
    choose(4 + std::clamp(own, 28, 48) * (zoom() < 12 * firstZoom ? 1 : 2));

    painter->setAntialiasing(false);
    for (const auto& [sample, frame] : m_thumbnails) {
        if (!m_pictures.contains(sample))
            m_pictures.insert(sample, new QImage(pictureOf(samples, sample)));
        if (std::ranges::binary_search(m_scene.selection(), sample))
            painter->fillRect(frame.adjusted(-1, -1, 1, 1), m_plot.palette().highlight());
        else
            painter->fillRect(frame, m_points.colourOf(m_scene.shading().shades[sample]));
        drawPicture(*painter, frame.adjusted(2, 2, -2, -2), *m_pictures[sample]);
    }
}

} // namespace fuzzyscope
