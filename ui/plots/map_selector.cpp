#include "ui/plots/map_selector.h"

#include "ui/plots/contour_overlay.h"

namespace fuzzyscope {
namespace {

constexpr double clickSlack = 4;

} // namespace

MapSelector::MapSelector(Plot& plot, Scene& scene, const PointCloud& points, const NameOverlay& names)
    : Overlay(plot, scene, Layer::Quick), m_points(points), m_names(names) {
    // Whoever takes a press, to pan or to draw a route, it is a click if the pointer stays where it is.
    connect(&plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const bool mayClick = event->button() == Qt::LeftButton && !m_scene.pickingSlot() && m_scene.map() != nullptr;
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
    const bool selects = m_tool != MapTool::Pan || event->modifiers().testFlag(Qt::ControlModifier);
    event->setAccepted(selects && event->button() == Qt::LeftButton && !m_scene.pickingSlot());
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
    m_trail.clear();
    layer()->replot();
    const QRectF area(0, 0, inside.width() - 1, inside.height() - 1);
    m_scene.setSelection(m_points.samplesWhere([&](Spot spot) {
        const QPointF pixel = toPixel(spot);
        return area.contains(pixel) &&
               inside.constScanLine(static_cast<int>(pixel.y()))[static_cast<int>(pixel.x())] > 0;
    }));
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
    const TermLayer& terms = m_scene.map()->terms;
    if (const std::optional<int> term = m_names.termAt(pixel))
        return terms.contour(*term, 0.5);
    const Spot spot = toSpot(pixel);
    double nearest = clickSlack / pixelsPerUnit();
    std::optional<Ellipse> found;
    for (int term = 0; term < terms.count(); ++term) {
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

void MapSelector::click(QPointF pixel) {
    if (const std::optional<Ellipse> contour = contourAt(pixel))
        return m_scene.setSelection(m_points.samplesWhere([&](Spot spot) { return contour->radiusAt(spot) <= 1; }));
    const std::optional<int> sample = m_points.sampleAt(pixel);
    m_scene.setSelection(sample ? std::vector{*sample} : std::vector<int>());
}

} // namespace fuzzyscope
