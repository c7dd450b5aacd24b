#include "ui/plots/regression/chart.h"

#include "ui/models/look.h"
#include "ui/plots/curve_plot.h"
#include "ui/plots/figure_file.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

Chart::Chart(RegressionScene& scene, void (RegressionScene::*changed)(), const QString& name)
    : m_scene(scene), m_plot(new Plot(*this)) {
    setAccessibleName(name);
    offerAsFigure(*this, name);
    setMinimumSize(140, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->legend->setFont(m_plot->xAxis->tickLabelFont());
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setIconSize(12, 10);
    m_plot->legend->setMargins({2, 0, 2, 0});
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignLeft | Qt::AlignTop);
    m_plot->axisRect()->insetLayout()->setMargins({2, 2, 2, 2});
    connect(&scene, changed, this, &Chart::redraw);
}

void Chart::redraw() {
    m_isOutdated = !isVisible();
    if (m_isOutdated)
        return;
    m_plot->clearPlottables();
    m_plot->clearItems();
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTicker(QSharedPointer<QCPAxisTicker>::create());
        axis->ticker()->setTickCount(4);
        axis->setLabelFont(axis->tickLabelFont());
        axis->setLabelColor(quietColour(palette()));
        axis->setLabelPadding(2);
        axis->setNumberPrecision(10);
    }
    const bool isDrawn = m_scene.isOpen() && draw();
    m_plot->xAxis->setVisible(isDrawn);
    m_plot->yAxis->setVisible(isDrawn);
    QColor veil = palette().color(QPalette::Base);
    veil.setAlpha(200);
    m_plot->legend->setBrush(veil);
    m_plot->legend->setTextColor(palette().color(QPalette::Text));
    m_plot->legend->setVisible(m_plot->legend->itemCount() > 0);
    m_plot->redrawSoon();
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

void Chart::showEvent(QShowEvent* /*event*/) {
    if (m_isOutdated)
        redraw();
}

int Chart::pointCount() const {
    int count = 0;
    for (int index = 0; index < m_plot->plottableCount(); ++index)
        count += m_plot->plottable(index)->interface1D()->dataCount();
    return count;
}

QColor Chart::modelColour() const {
    return CurvePlot::pen(false, palette()).color();
}

QColor Chart::warningColour() const {
    return CurvePlot::pen(true, palette()).color();
}

QColor Chart::dataColour() const {
    return quietColour(palette());
}

QCPGraph* Chart::addPoints(const QList<double>& x, const QList<double>& y, QColor colour, Mark mark,
                           const QString& name) {
    QCPGraph* graph = m_plot->addGraph();
    graph->setData(x, y);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setPen(Qt::NoPen); // A mark without a pen would borrow the graph's.
    graph->setAdaptiveSampling(false);
    // A pixmap would be quicker to draw, but QCustomPlot puts it off centre on a scaled display.
    if (mark == Mark::Dot) {
        colour.setAlphaF(x.size() > 300 ? 0.55F : 0.85F);
        graph->setScatterStyle({QCPScatterStyle::ssCircle, QPen(Qt::NoPen), QBrush(colour), 4});
    } else {
        const bool isRing = mark == Mark::Ring;
        graph->setScatterStyle({isRing ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssCross,
                                QPen(colour, isRing ? 2 : 1), Qt::NoBrush, isRing ? 10.0 : 6.0});
    }
    graph->setName(name);
    if (!name.isEmpty())
        graph->addToLegend();
    return graph;
}

void Chart::addLine(QPointF from, QPointF through, const QPen& pen) {
    auto* line = new QCPItemStraightLine(m_plot);
    line->point1->setCoords(from);
    line->point2->setCoords(through);
    line->setPen(pen);
}

void Chart::fitAxes() {
    m_plot->rescaleAxes();
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
        axis->scaleRange(1.08);
}

void Chart::setLabels(const QString& x, const QString& y) {
    m_plot->xAxis->setLabel(x);
    m_plot->yAxis->setLabel(y);
}

void Chart::nameTicks(QCPAxis* axis, const QStringList& names, int mostPixels) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int place = 0; place < names.size(); ++place)
        ticker->addTick(place,
                        QFontMetrics(axis->tickLabelFont()).elidedText(names[place], Qt::ElideMiddle, mostPixels));
    axis->setTicker(ticker);
}

} // namespace fuzzyscope
