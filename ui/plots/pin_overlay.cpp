#include "ui/plots/pin_overlay.h"

#include "core/workflow/term_edits.h"
#include "ui/models/look.h"
#include <numbers>

namespace fuzzyscope {

PinOverlay::PinOverlay(Plot& plot, Scene& scene, const NameOverlay& names)
    : Overlay(plot, scene, Layer::Quick), m_names(names) {
    connect(&scene, &Scene::projectReplaced, this, [this] { m_drag.reset(); });
}

double PinOverlay::selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/, QVariant* /*details*/) const {
    return m_isActive && isOnPinsPlane() && !m_scene.routes().pickingSlot() ? 0 : -1;
}

std::vector<int> PinOverlay::shownTerms() const {
    std::vector<int> terms = m_scene.vocabulary().termsInUse();
    std::erase_if(terms, [&](int term) { return !m_scene.isShown(term) || !m_scene.map()->terms.has(term); });
    return terms;
}

Pin PinOverlay::pinOf(int term) const {
    if (m_drag && m_drag->term == term)
        return m_drag->pin;
    const std::optional<Pin>& stored = m_scene.vocabulary().terms[term].pin;
    if (stored && stored->holdsShape)
        return *stored;
    Pin pin{m_scene.map()->terms.contour(term, Pin::level)};
    if (stored)
        pin.contour.centre = stored->contour.centre;
    return pin;
}

QPointF PinOverlay::handleOf(const Ellipse& contour, Handle handle) const {
    return toPixel(handle == Handle::Centre ? contour.centre
                                            : contour.outlineAt(handle == Handle::Major ? 0 : std::numbers::pi / 2));
}

std::optional<PinOverlay::Drag> PinOverlay::dragFrom(QPointF pixel) const {
    std::optional<Drag> drag;
    double nearest = 7;
    for (const int term : shownTerms()) {
        for (const Handle handle : {Handle::Centre, Handle::Major, Handle::Minor}) {
            if (const double gap = QLineF(handleOf(pinOf(term).contour, handle), pixel).length(); gap < nearest) {
                nearest = gap;
                drag = {term, handle, pinOf(term)};
            }
        }
    }
    if (const std::optional<int> term = m_names.termAt(pixel); term && !drag)
        return Drag{*term, Handle::Centre, pinOf(*term)};
    return drag;
}

void PinOverlay::mousePressEvent(QMouseEvent* event, const QVariant& /*details*/) {
    const std::optional<Drag> drag = dragFrom(event->position());
    event->setAccepted(drag.has_value());
    if (drag && event->button() == Qt::LeftButton)
        m_drag = drag;
    else if (drag && m_scene.vocabulary().terms[drag->term].pin)
        m_scene.edit(pinTerm(drag->term, std::nullopt));
}

void PinOverlay::mouseMoveEvent(QMouseEvent* event, const QPointF& start) {
    if (!m_drag || (!m_drag->moved && QLineF(start, event->position()).length() < 4))
        return;
    m_drag->moved = true;
    Ellipse& contour = m_drag->pin.contour;
    const Spot spot = toSpot(event->position());
    const auto axis = [](double half) { return std::clamp(half, Pin::thinnest, Pin::furthest); };
    if (m_drag->handle == Handle::Centre) {
        contour.centre = {std::clamp(spot.x, -Pin::furthest, Pin::furthest),
                          std::clamp(spot.y, -Pin::furthest, Pin::furthest)};
    } else {
        const bool isMajor = m_drag->handle == Handle::Major;
        m_drag->pin.holdsShape = true;
        contour.angle =
            std::atan2(spot.y - contour.centre.y, spot.x - contour.centre.x) - (isMajor ? 0 : std::numbers::pi / 2);
        contour.major = axis(isMajor ? distance(spot, contour.centre) : contour.major);
        contour.minor = axis(isMajor ? contour.minor : distance(spot, contour.centre));
    }
    layer()->replot();
}

void PinOverlay::mouseReleaseEvent(QMouseEvent* /*event*/, const QPointF& /*start*/) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->moved)
        m_scene.edit(pinTerm(drag->term, drag->pin));
}

void PinOverlay::drawPin(QPainter& painter, const Pin& pin) const {
    constexpr int pieces = 72;
    QPolygonF outline;
    for (int piece = 0; piece <= pieces; ++piece)
        outline << toPixel(pin.contour.outlineAt(2 * std::numbers::pi * piece / pieces));
    painter.setPen(QPen(m_plot.palette().text(), 1.5));
    if (pin.holdsShape || m_isActive)
        painter.drawPolyline(outline);
    const QPointF point = toPixel(pin.contour.centre);
    const QPointF head = point + QPointF(13, -17);
    painter.drawLine(point + QPointF(3, -4), head);
    painter.setBrush(m_plot.palette().highlight());
    painter.drawEllipse(head, 4, 4);
}

void PinOverlay::draw(QCPPainter* painter) {
    if (!isOnPinsPlane() || !m_scene.layers().terms)
        return;
    for (const int term : shownTerms()) {
        if (m_scene.vocabulary().terms[term].pin || (m_drag && m_drag->term == term))
            drawPin(*painter, pinOf(term));
        if (!m_isActive || isForFigure(*painter))
            continue;
        painter->setPen(QPen(m_plot.palette().text(), 1));
        painter->setBrush(m_plot.palette().base());
        for (const Handle handle : {Handle::Major, Handle::Minor})
            painter->drawRect(QRectF(handleOf(pinOf(term).contour, handle) - QPointF(3, 3), QSizeF(6, 6)));
    }
}

} // namespace fuzzyscope
