#pragma once

#include "ui/plots/point_cloud.h"

namespace fuzzyscope {

/// Pictures of samples on their dots, as many as fit without overlapping. Each has a frame in its dot's colour.
class ThumbnailOverlay : public Overlay {
public:
    struct Thumbnail {
        int sample;
        QRect frame;
    };

    ThumbnailOverlay(Plot& plot, Scene& scene, const PointCloud& points);

    /// As they were last drawn.
    const std::vector<Thumbnail>& thumbnails() const { return m_thumbnails; }
    std::optional<int> sampleAt(QPointF pixel) const;

protected:
    void draw(QCPPainter* painter) override;

private:
    /// How far the view is zoomed in from the whole map.
    double zoom() const;
    void choose(int side);

    const PointCloud& m_points;
    std::vector<Thumbnail> m_thumbnails;
    QCache<int, QImage> m_pictures{4000};
};

} // namespace fuzzyscope
