#include "ui/plots/regression/distribution_chart.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

namespace {

/// Shares of equally likely values, in bins whose middles are first, first + width and so on.
struct Bins {
    double first = 0;
    double width = 1;
    int count = 1;

    /// Each gap between neighbouring values holds an equal share, spread evenly unless the values come in steps.
    QList<double> sharesOf(const std::vector<double>& sorted, bool inSteps) const {
        constexpr int parts = 8;
        QList<double> shares(count);
        for (std::size_t gap = 0; gap + 1 < sorted.size(); ++gap)
            for (int part = 0; part < parts; ++part)
                if (const auto bin = std::lround(
                        (std::lerp(sorted[gap], sorted[gap + 1], inSteps ? 0 : (part + 0.5) / parts) - first) / width);
                    bin >= 0 && bin < count)
                    shares[bin] += 1 / (parts * static_cast<double>(sorted.size()));
        return shares;
    }

    QList<double> middles() const {
        QList<double> list;
        for (int bin = 0; bin < count; ++bin)
            list << first + bin * width;
        return list;
    }
};

Bins binsOver(QCPRange range, double step) {
    constexpr int usual = 48;
    const double width = step > 0 ? step * std::ceil(range.size() / step / usual + 1e-6)
                                  : std::max(range.size() / usual, 1e-12 * std::abs(range.lower) + 1e-200);
    return {range.lower - width, width, static_cast<int>(std::ceil(range.size() / width)) + 3};
}

} // namespace

DistributionChart::DistributionChart(RegressionScene& scene)
    : Chart(scene, &RegressionScene::rowViewChanged, tr("Predicted distribution")) {}

bool DistributionChart::draw() {
    const RegressionScene::RowView* view = m_scene.rowView();
    if (view == nullptr)
        return false;
    const auto bodyOf = [](const RowPicture& picture) {
        return QCPRange(picture.quantiles[1], picture.quantiles[picture.quantiles.size() - 2]);
    };
    const double step = m_scene.project().regressor().target.step;
    const Bins bins =
        binsOver(bodyOf(view->picture).expanded(bodyOf(view->unedited ? *view->unedited : view->picture)), step);
    const QList<double> middles = bins.middles();
    const QList<double> shares = bins.sharesOf(view->picture.quantiles, step > 0);
    const Forecast& forecast = view->picture.forecast;
    for (const bool inside : {false, true}) {
        auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        for (int bin = 0; bin < bins.count; ++bin)
            if (forecast.holds(middles[bin]) == inside)
                bars->addData(middles[bin], shares[bin]);
        bars->setWidth(bins.width);
        bars->setPen(palette().color(QPalette::Base));
        bars->setBrush(mix(palette().color(QPalette::Base), modelColour(), inside ? 0.75F : 0.3F));
        bars->setName(tr("90%"));
        if (inside)
            bars->addToLegend();
    }
    if (view->unedited) {
        QCPGraph* before = m_plot->addGraph();
        before->setData(middles, bins.sharesOf(view->unedited->quantiles, step > 0));
        before->setLineStyle(QCPGraph::lsStepCenter);
        before->setPen(dataColour());
        before->setName(tr("unedited"));
        before->addToLegend();
    }
    m_plot->yAxis->rescale();
    const double top = m_plot->yAxis->range().upper;
    const auto mark = [&](double at, const QPen& pen, const QString& name) {
        QCPGraph* line = m_plot->addGraph();
        line->setData({at, at}, {0, 1.08 * top}, true);
        line->setPen(pen);
        line->setName(name);
        line->addToLegend();
    };
    mark(forecast.median, QPen(palette().color(QPalette::Text), 1.5), tr("prediction"));
    if (const double actual = m_scene.study().target().values[m_scene.row()]; !std::isnan(actual) && !view->unedited)
        mark(actual, QPen(warningColour(), 2, Qt::DotLine), tr("actual"));
    fitAxes();
    // The legend lies in one row above the bars.
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_plot->yAxis->setRange(0, 1.32 * top);
    nameTicks(m_plot->yAxis, {}, 0);
    setLabels(m_scene.targetName(), {});
    return true;
}

} // namespace fuzzyscope
