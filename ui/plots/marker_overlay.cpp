#include "ui/plots/marker_overlay.h"

namespace fuzzyscope {

void MarkerOverlay::draw(QCPPainter* painter) {
    const std::optional<Waypoint>& place = m_scene.inspected();
    if (!place || m_scene.map() == nullptr || !place->isOn(*m_scene.map()) || place->kind == Waypoint::Kind::Term)
        return;
    const bool isSample = place->kind == Waypoint::Kind::Sample;
    const QPointF at =
        toPixel(isSample ? m_points.dotOf(place->index).value_or(place->spotOn(*m_scene.map())) : place->spot);
    for (const QPen& pen : {QPen(m_plot.palette().base(), 3.5), QPen(m_plot.palette().text(), 1.5)}) {
        painter->setPen(pen);
        if (isSample)
            painter->drawEllipse(at, 6, 6);
        else
            painter->drawLines({QLineF(-5, 0, 5, 0).translated(at), QLineF(0, -5, 0, 5).translated(at)});
    }
}

} // namespace fuzzyscope
