#pragma once

#include "ui/plots/overlay.h"

namespace fuzzyscope {

/// A frame around the map while the Tab key has put the focus on it.
class FocusOverlay : public Overlay {
public:
    FocusOverlay(Plot& plot, Scene& scene) : Overlay(plot, scene, Layer::Quick) {
        plot.parentWidget()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
            const auto& focus = *static_cast<QFocusEvent*>(event);
            m_isShown =
                focus.gotFocus() && (focus.reason() == Qt::TabFocusReason || focus.reason() == Qt::BacktabFocusReason);
            m_plot.redrawSoon();
        }
        return false;
    }

    void draw(QCPPainter* painter) override {
        if (!m_isShown || isForFigure(*painter))
            return;
        painter->setPen(QPen(m_plot.palette().highlight(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(clipRect()).adjusted(1, 1, -1, -2));
    }

private:
    bool m_isShown = false;
};

} // namespace fuzzyscope
