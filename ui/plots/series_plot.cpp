#include "ui/plots/series_plot.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

SeriesPlot::SeriesPlot(const Plotted& plotted, const QPalette& palette, QWidget* parent) : QWidget(parent) {
    constexpr std::array colours{0x555555U, 0xEE7733U, 0x0077BBU, 0x009988U};
    constexpr std::array shapes{QCPScatterStyle::ssDiamond, QCPScatterStyle::ssSquare, QCPScatterStyle::ssCircle,
                                QCPScatterStyle::ssTriangle};
    setPalette(palette);
    auto* plot = new Plot(*this);
    plot->setAutoAddPlottableToLegend(false);
    std::size_t look = 0;
    for (const auto& [name, points, isJoined] : plotted.series) {
        look += name.empty() || plot->graphCount() == 0 ? 0 : 1;
        const QColor colour(colours.at(look % colours.size()));
        QCPGraph* graph = plot->addGraph();
        for (const auto [x, y] : points)
            graph->addData(x, y);
        graph->setPen(QPen(colour, 1.6, look == 0 ? Qt::DashLine : Qt::SolidLine));
        graph->setLineStyle(isJoined ? QCPGraph::lsLine : QCPGraph::lsNone);
        graph->setScatterStyle({shapes.at(look % shapes.size()), QPen(colour, 1),
                                name.empty() ? QBrush() : QBrush(colour), name.empty() ? 5.0 : 7.0});
        graph->setName(QString::fromStdString(name));
        if (!name.empty())
            graph->addToLegend();
    }
    if (plotted.level) {
        auto* line = new QCPItemStraightLine(plot);
        line->point1->setCoords(0, *plotted.level);
        line->point2->setCoords(1, *plotted.level);
        line->setPen(QPen(quietColour(palette), 1, Qt::DotLine));
    }

    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const auto& [place, name] : plotted.ticks)
        ticker->addTick(place, QString::fromStdString(name));
    plot->xAxis->setTicker(ticker);
    plot->yAxis->ticker()->setTickCount(6);
    plot->rescaleAxes();
    for (const auto& [axis, label] : {std::pair(plot->xAxis, plotted.xLabel), std::pair(plot->yAxis, plotted.yLabel)}) {
        axis->scaleRange(1.12);
        axis->setLabel(QString::fromStdString(label));
        axis->setTickLabelFont(font());
    }
    // Below the plot, where it can cover nothing.
    plot->legend->setVisible(true);
    plot->legend->setBorderPen(Qt::NoPen);
    plot->legend->setWrap(2);
    plot->legend->setFillOrder(QCPLegend::foColumnsFirst);
    plot->legend->setMargins({50, 0, 0, 0});
    plot->plotLayout()->addElement(1, 0, plot->legend);
    plot->plotLayout()->setRowStretchFactor(1, 0.001);
}

} // namespace fuzzyscope
