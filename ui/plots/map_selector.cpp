#include "ui/plots/map_selector.h"

#include "ui/plots/contour_overlay.h"

namespace fuzzyscope {
namespace {

constexpr double clickSlack = 4;

} // namespace

MapSelector::MapSelector(Plot& plot, Scene& scene, const PointCloud& points, const MapPointer& pointer)
    : Overlay(plot, scene, Layer::Quick), m_points(points), m_pointer(pointer) {
    // Whoever takes a press, to pan or to draw a route, it is a click if the pointer stays where it is.
    connect(&plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const bool mayClick =
            event->button() == Qt::LeftButton && !m_scene.routes().pickingSlot() && m_scene.map() != nullptr;
        m_pressed = mayClick ? std::optional(event->position()) : std::nullopt;
    });
    connect(&plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        if (m_pressed && QLineF(*m_pressed, event->position()).length() >= clickSlack)
            m_pressed.reset();
    });
    connect(&plot, &QCustomPlot::mouseRelease, this, [this] {
        if (const std::optional<QPointF> pressed = std::exchange(m_pressed, std::nullopt);
            pressed && m_scene.map() != nullptr) {
            m_trail.clear();
            click(*pressed);
        }
    });
}

double MapSelector::selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/, QVariant* /*details*/) const {
    return m_scene.map() == nullptr ? -1 : 0;
}

void MapSelector::mousePressEvent(QMouseEvent* event, const QVariant& /*details*/) {
    const bool selects =
        m_tool == MapTool::Lasso || m_tool == MapTool::Box || event->modifiers().testFlag(Qt::ControlModifier);
    event->setAccepted(selects && event->button() == Qt::LeftButton && !m_scene.routes().pickingSlot());
    if (event->isAccepted())
        m_trail = {event->position()};
}

void MapSelector::mouseMoveEvent(QMouseEvent* event, const QPointF& /*start*/) {
    m_trail << event->position();
    layer()->replot();
}

void MapSelector::mouseReleaseEvent(QMouseEvent* /*event*/, const QPointF& /*start*/) {
    if (!isDragging())
        return;
    // Painted once, the outline answers for each dot in one look, however winding it is.
    QImage inside(m_plot.size(), QImage::Format_Alpha8);
    inside.fill(0);
    QPainter painter(&inside);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(outline(), Qt::WindingFill);
    painter.end();
    const QRectF bounds = outline().boundingRect();
    m_trail.clear();
    layer()->replot();
    const Spot low = toSpot(bounds.bottomLeft());
    const Spot high = toSpot(bounds.topRight());
    const QPointF origin = toPixel({0, 0});
    const auto isInside = [origin, scale = toPixel({1, 1}) - origin, size = inside.size(),
                           stride = inside.bytesPerLine(), mask = inside.constBits()](Spot spot) {
        const double x = origin.x() + scale.x() * spot.x;
        const double y = origin.y() + scale.y() * spot.y;
        return x >= 0 && x < size.width() && y >= 0 && y < size.height() &&
               mask[static_cast<int>(y) * stride + static_cast<int>(x)] > 0;
    };
    m_scene.setSelection(m_points.samplesWhere({QPointF(low.x, low.y), QPointF(high.x, high.y)}, isInside));
}

QPolygonF MapSelector::outline() const {
    return m_tool == MapTool::Box ? QPolygonF(QRectF(m_trail.first(), m_trail.last())) : m_trail;
}

void MapSelector::draw(QCPPainter* painter) {
    if (!isDragging())
        return;
    QColor wash = m_plot.palette().color(QPalette::Highlight);
    painter->setPen(QPen(wash, 1.5));
    wash.setAlpha(40);
    painter->setBrush(wash);
    painter->drawPolygon(outline(), Qt::WindingFill);
}

std::optional<Ellipse> MapSelector::contourAt(QPointF pixel) const {
    const TermLayer& terms = m_scene.drawnMap()->terms;
    const Spot spot = toSpot(pixel);
    double nearest = clickSlack / pixelsPerUnit();
    std::optional<Ellipse> found;
    for (int term = 0; term < terms.count() && m_scene.layers().terms; ++term) {
        for (const ContourLevel& level : contourLevels) {
            const Ellipse contour = terms.contour(term, level.membership);
            const double gap = distance(spot, contour.centre) * std::abs(1 - 1 / contour.radiusAt(spot));
            if (gap < nearest && m_scene.isShown(term)) {
                nearest = gap;
                found = contour;
            }
        }
    }
    return found;
}

void MapSelector::selectWithin(const Ellipse& contour) {
    const double cosine = std::cos(contour.angle);
    const double sine = std::sin(contour.angle);
    const QRectF box(contour.centre.x - contour.major, contour.centre.y - contour.major, 2 * contour.major,
                     2 * contour.major);
    m_scene.setSelection(m_points.samplesWhere(box, [&](Spot spot) {
        const double along =
            (cosine * (spot.x - contour.centre.x) + sine * (spot.y - contour.centre.y)) / contour.major;
        const double across =
            (cosine * (spot.y - contour.centre.y) - sine * (spot.x - contour.centre.x)) / contour.minor;
        return along * along + across * across <= 1;
    }));
}

void MapSelector::click(QPointF pixel) {
    const Waypoint place = m_pointer.placeAt(pixel);
    if (place.kind == Waypoint::Kind::Term)
        return selectWithin(m_scene.drawnMap()->terms.contour(place.index, 0.5));
    if (const std::optional<Ellipse> contour = contourAt(pixel))
        return selectWithin(*contour);
    m_scene.setSelection(place.kind == Waypoint::Kind::Sample ? std::vector{place.index} : std::vector<int>());
}

} // namespace fuzzyscope
