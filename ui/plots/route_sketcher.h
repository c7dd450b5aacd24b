#pragma once

#include "ui/plots/name_overlay.h"

namespace fuzzyscope {

/// Turns a line that is drawn by hand into a route. An end near a term's name is tied to that term.
class RouteSketcher : public Overlay {
public:
    RouteSketcher(Plot& plot, Scene& scene, const NameOverlay& names)
        : Overlay(plot, scene, Layer::Quick), m_names(names) {}

    void setActive(bool active) { m_isActive = active; }
    bool isDragging() const { return !m_trail.empty(); }
    double selectTest(const QPointF& pixel, bool onlySelectable, QVariant* details) const override;

protected:
    void draw(QCPPainter* /*painter*/) override {}
    void mousePressEvent(QMouseEvent* event, const QVariant& details) override;
    void mouseMoveEvent(QMouseEvent* event, const QPointF& start) override;
    void mouseReleaseEvent(QMouseEvent* event, const QPointF& start) override;

private:
    const NameOverlay& m_names;
    bool m_isActive = false;
    int m_slot = 0;
    std::vector<Spot> m_trail;
};

} // namespace fuzzyscope
