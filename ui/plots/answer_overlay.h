#pragma once

#include "ui/plots/point_cloud.h"

namespace fuzzyscope {

/// Marks the samples with a given class while they are too few to be found among the dots, and says which mark is
/// which.
class AnswerOverlay : public Overlay {
public:
    AnswerOverlay(Plot& plot, Scene& scene, const PointCloud& points)
        : Overlay(plot, scene, Layer::Main), m_points(points) {}

protected:
    void draw(QCPPainter* painter) override;

private:
    void drawMark(QPainter& painter, QPointF at, const QColor& colour) const;
    void drawKey(QPainter& painter, bool marksAnswers) const;

    const PointCloud& m_points;
};

} // namespace fuzzyscope
