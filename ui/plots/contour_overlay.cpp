#include "ui/plots/contour_overlay.h"

#include "ui/models/look.h"

#include <numbers>

namespace fuzzyscope {

void ContourOverlay::draw(QCPPainter* painter) {
    const LatentMap* map = m_scene.drawnMap();
    if (map == nullptr || !m_scene.layers().terms || map->terms.count() == 0)
        return;
    for (int term = 0; term < map->terms.count(); ++term) {
        const int heir = m_scene.vocabulary().successorOf(term);
        if (heir == noTerm || !m_scene.isShown(heir) || !map->terms.has(term))
            continue;
        // Qt draws lines of one pixel many times faster than wider ones.
        QPen pen = termPen(m_scene.vocabulary(), heir, m_plot.palette(), 1);
        // Decoded pictures may be dark or light, whatever the palette.
        if (!m_scene.layers().decoded)
            pen.setColor(mix(pen.color(), m_plot.palette().color(QPalette::Text), 0.5F));
        painter->setPen(pen);
        for (const ContourLevel& level : contourLevels) {
            painter->setOpacity(level.opacity);
            drawEllipse(*painter, map->terms.contour(term, level.membership));
        }
    }
    if (!m_scene.layers().decoded)
        drawKey(*painter);
}

void ContourOverlay::drawEllipse(QPainter& painter, const Ellipse& ellipse) const {
    // Only the pieces in view are drawn: far zoomed in, the whole outline would be millions of dashes long.
    const QRectF view = clipRect();
    const int pieces = static_cast<int>(std::clamp(ellipse.major * pixelsPerUnit() / 2, 48.0, 20'000.0));
    const QRectF nearView = view.adjusted(-view.width(), -view.height(), view.width(), view.height());
    QPolygonF run;
    for (int piece = 0; piece <= pieces; ++piece) {
        const QPointF point = toPixel(ellipse.outlineAt(2 * std::numbers::pi * piece / pieces));
        const bool inView = std::isfinite(point.x() + point.y()) && nearView.contains(point);
        if (inView)
            run << point;
        if (!inView || piece == pieces)
            painter.drawPolyline(std::exchange(run, {}));
    }
}

void ContourOverlay::drawKey(QPainter& painter) const {
    painter.setFont(m_plot.xAxis->tickLabelFont());
    const QFontMetricsF metrics(painter.font());
    QPointF at = clipRect().bottomLeft() + QPointF(8, -8);
    const auto write = [&](const QString& text) {
        painter.setOpacity(1);
        painter.setPen(quietColour(m_plot.palette()));
        painter.drawText(at, text);
        at.rx() += metrics.horizontalAdvance(text) + 8;
    };
    write(tr("Membership"));
    for (const ContourLevel& level : contourLevels) {
        painter.setOpacity(level.opacity);
        painter.setPen(m_plot.palette().color(QPalette::Text));
        painter.drawLine(QLineF(0, 0, 14, 0).translated(at - QPointF(0, std::round(metrics.ascent() / 3))));
        at.rx() += 18;
        write(QString::number(level.membership));
    }
}

} // namespace fuzzyscope
