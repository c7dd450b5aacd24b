#include "ui/plots/marker_overlay.h"

namespace fuzzyscope {

void MarkerOverlay::draw(QCPPainter* painter) {
    constexpr int mostRinged = 300;
    const LatentMap* map = m_scene.map();
    if (map == nullptr)
        return;
    const auto stroke = [&](double width, const auto& shape) {
        for (const QPen& pen : {QPen(m_plot.palette().base(), width + 2), QPen(m_plot.palette().text(), width)}) {
            painter->setPen(pen);
            shape();
        }
    };
    const auto cross = [&](Spot spot, QPointF arm, double width) {
        const QPointF at = toPixel(spot);
        const QPointF other(arm.y(), -arm.x());
        stroke(width, [&] { painter->drawLines({QLineF(at - arm, at + arm), QLineF(at - other, at + other)}); });
    };

    // A few darker dots would be lost among thousands.
    painter->setPen(QPen(m_plot.palette().text(), 1));
    for (const int sample :
         countOf(m_scene.selection()) <= mostRinged ? std::span(m_scene.selection()) : std::span<const int>())
        if (const std::optional<Spot> dot = m_points.dotOf(sample))
            painter->drawEllipse(toPixel(*dot), 3.5, 3.5);
    for (const Spot spot : m_scene.moment() ? std::span<const Spot>() : std::span(m_scene.generatedSpots()))
        cross(spot, {3, 3}, 1);

    const std::optional<Waypoint>& place = m_scene.inspected();
    if (!place || !place->isOn(*map) || place->kind == Waypoint::Kind::Term || isForFigure(*painter))
        return;
    if (place->kind == Waypoint::Kind::Spot)
        return cross(place->spot, {5, 0}, 1.5);
    const std::optional<Spot> own = m_points.dotOf(place->index);
    if (!own)
        return;
    painter->setPen(QPen(m_plot.palette().text(), 1));
    for (const int neighbour : m_scene.neighbours())
        if (const std::optional<Spot> dot = m_points.dotOf(neighbour))
            painter->drawLine(QLineF(toPixel(*own), toPixel(*dot)));
    stroke(1.5, [&] { painter->drawEllipse(toPixel(*own), 6, 6); });
}

} // namespace fuzzyscope
