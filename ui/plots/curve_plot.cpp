#include "ui/plots/curve_plot.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

CurvePlot::CurvePlot(double ceiling, QWidget* parent) : QWidget(parent), m_ceiling(ceiling), m_plot(new Plot(*this)) {
    setMinimumSize(90, 70);
    m_plot->addGraph();
    m_plot->addGraph()->setScatterStyle({QCPScatterStyle::ssDisc, 3.5});
    m_plot->addGraph()->setPen(QPen(rivalColour(), 1, Qt::DotLine));
    m_plot->addGraph()->setPen(QPen(rivalColour(), 1));
    m_plot->graph()->setScatterStyle({QCPScatterStyle::ssSquare, 3.5});
    m_plot->xAxis->ticker()->setTickCount(3);
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->prepare = [this] {
        m_plot->graph(0)->setPen(pen(false, palette()));
        m_plot->graph(1)->setPen(pen(true, palette()));
    };
    setCurves({});
}

QPen CurvePlot::pen(bool heldOut, const QPalette& palette) {
    return {heldOut ? QColor(0xEE7733) : QColor(isDark(palette) ? 0x66BBEE : 0x0077BB), 1};
}

void CurvePlot::setCurves(const CurvePair& curves, const CurvePair& rival) {
    const std::array all{curves[0], curves[1], rival[0], rival[1]};
    double lastEpoch = 0;
    for (const QList<QPointF>& curve : all)
        lastEpoch = std::max(lastEpoch, curve.isEmpty() ? 0 : curve.last().x());
    std::optional<QCPRange> range;
    for (int graph = 0; graph < std::ssize(all); ++graph) {
        QVector<QCPGraphData> series;
        for (const QPointF& point : all.at(graph)) {
            series.append({point.x(), point.y()});
            // The first steps are so much worse than the rest that showing them would flatten everything else.
            if (point.x() >= lastEpoch / 10) {
                range = range.value_or(QCPRange(point.y(), point.y()));
                range->expand(point.y());
            }
        }
        m_plot->graph(graph)->data()->set(series, true);
    }
    const QCPRange shown = range.value_or(QCPRange(0, 1));
    const double room = std::max({0.08 * shown.size(), 0.002 * std::abs(shown.upper), shown.upper == 0 ? 1e-4 : 0});
    m_plot->yAxis->setRange(std::max(shown.lower - room, 0.0), std::min(shown.upper + room, m_ceiling));
    m_plot->xAxis->setRange(0, std::max(lastEpoch, 1.0));
    m_plot->xAxis->setTickLabels(range.has_value());
    m_plot->yAxis->setTickLabels(range.has_value());
    m_plot->redrawSoon();
}

int CurvePlot::pointCount(bool heldOut, bool ofRival) const {
    return m_plot->graph((heldOut ? 1 : 0) + (ofRival ? 2 : 0))->dataCount();
}

} // namespace fuzzyscope
