#pragma once

#include "ui/plots/name_overlay.h"

namespace fuzzyscope {

/// Shows the pins. While it is active, dragging a name moves its term, dragging a handle on its middle contour reshapes
/// it, and either pins it. A right click on a name unpins it.
class PinOverlay : public Overlay {
public:
    PinOverlay(Plot& plot, Scene& scene, const NameOverlay& names);

    void setActive(bool active) { m_isActive = active; }
    bool isDragging() const { return m_drag.has_value(); }
    double selectTest(const QPointF& pixel, bool onlySelectable, QVariant* details) const override;

protected:
    void draw(QCPPainter* painter) override;
    void mousePressEvent(QMouseEvent* event, const QVariant& details) override;
    void mouseMoveEvent(QMouseEvent* event, const QPointF& start) override;
    void mouseReleaseEvent(QMouseEvent* event, const QPointF& start) override;

private:
    enum class Handle { Centre, Major, Minor };
    struct Drag {
        int term;
        Handle handle;
        Pin pin;
        bool moved = false;
    };

    /// Pins are on the first plane of the present map.
    bool isOnPinsPlane() const { return m_scene.map() != nullptr && m_scene.plane().isFirst() && !m_scene.moment(); }
    std::vector<int> shownTerms() const;
    /// The term as it is, with as much of its pin as it has.
    Pin pinOf(int term) const;
    QPointF handleOf(const Ellipse& contour, Handle handle) const;
    std::optional<Drag> dragFrom(QPointF pixel) const;
    void drawPin(QPainter& painter, const Pin& pin) const;

    const NameOverlay& m_names;
    bool m_isActive = false;
    std::optional<Drag> m_drag;
};

} // namespace fuzzyscope
