#include "ui/plots/route_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {

QPolygonF RouteOverlay::cornersOf(int slot) const {
    QPolygonF corners;
    for (const Waypoint& waypoint : m_scene.routes().at(slot).waypoints) {
        if (m_scene.map() == nullptr || m_scene.moment() || !waypoint.isOn(*m_scene.map()))
            return {};
        corners << toPixel(waypoint.spotOn(*m_scene.map()));
    }
    return corners;
}

std::optional<RouteOverlay::Part> RouteOverlay::waypointAt(QPointF pixel) const {
    constexpr double reach = 11;
    for (int slot = RoutesInView::slotCount - 1; slot >= 0; --slot) {
        const QPolygonF corners = cornersOf(slot);
        for (int index = 0; index < corners.size(); ++index)
            if (QLineF(corners[index], pixel).length() <= reach)
                return Part{slot, index};
    }
    return std::nullopt;
}

std::optional<RouteOverlay::Part> RouteOverlay::legAt(QPointF pixel) const {
    constexpr double reach = 6;
    for (int slot = RoutesInView::slotCount - 1; slot >= 0; --slot) {
        const QPolygonF corners = cornersOf(slot);
        for (int index = 0; index + 1 < corners.size(); ++index)
            if (QCPVector2D(pixel).distanceSquaredToLine(corners[index], corners[index + 1]) <= reach * reach)
                return Part{slot, index};
    }
    return std::nullopt;
}

void RouteOverlay::draw(QCPPainter* painter) {
    const QPalette& palette = m_plot.palette();
    for (int slot = 0; slot < RoutesInView::slotCount; ++slot) {
        const QPolygonF corners = cornersOf(slot);
        // A pale edge lifts the line off the dots.
        painter->setPen(QPen(palette.base(), 4.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(corners);
        painter->setPen(routePen(slot, palette));
        painter->drawPolyline(corners);
        painter->setPen(QPen(palette.text(), 2));
        painter->setBrush(palette.base());
        // A line that was drawn or found has many corners, which should not hide it.
        const bool isPlain = corners.size() <= 4 && !m_scene.routes().at(slot).guide;
        for (int index = 0; index < corners.size(); ++index) {
            const double radius = isPlain || index == 0 || index + 1 == corners.size() ? 5 : 1.5;
            painter->drawEllipse(corners[index], radius, radius);
        }
        if (const int stop = m_scene.routes().stopOf(slot); stop > 0 && corners.size() > 1 && !isForFigure(*painter)) {
            painter->setBrush(palette.highlight());
            painter->drawEllipse(toPixel(m_scene.routes().at(slot).spots(*m_scene.map(), picturesPerRoute)[stop]), 6,
                                 6);
        }
        drawSignpost(*painter, slot, corners);
    }
}

/// The middle, unless a term's name would cover a signpost there.
QPointF RouteOverlay::clearPointOn(const QLineF& leg) const {
    constexpr double clearance = 24;
    const std::vector<int> terms = m_scene.vocabulary().termsInUse();
    for (const double share : {0.5, 0.25, 0.75}) {
        const auto covers = [&](int term) {
            const Waypoint name = Waypoint::ofTerm(term);
            return name.isOn(*m_scene.map()) &&
                   QLineF(toPixel(name.spotOn(*m_scene.map())), leg.pointAt(share)).length() < clearance;
        };
        if (std::ranges::none_of(terms, covers))
            return leg.pointAt(share);
    }
    return leg.center();
}

void RouteOverlay::drawSignpost(QPainter& painter, int slot, const QPolygonF& corners) const {
    QLineF longest;
    for (int index = 0; index + 1 < corners.size(); ++index)
        if (const QLineF leg(corners[index], corners[index + 1]); leg.length() > longest.length())
            longest = leg;
    if (longest.length() < (corners.size() > 2 ? 8 : 36))
        return;
    const QPointF ahead = (longest.p2() - longest.p1()) / longest.length();
    const QPointF aside(ahead.y(), -ahead.x());
    const QPointF middle = clearPointOn(longest);
    painter.setPen(QPen(m_plot.palette().base(), 1));
    painter.setBrush(m_plot.palette().text());
    painter.drawPolygon(QPolygonF{middle + 7 * ahead, middle - 6 * ahead + 6 * aside, middle - 6 * ahead - 6 * aside});

    QRectF box(0, 0, 16, 16);
    box.moveCenter(middle + (slot == 0 ? -16 : 16) * aside);
    painter.drawRoundedRect(box, 3, 3);
    QFont font = m_plot.font();
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter, routeName(slot));
}

} // namespace fuzzyscope
