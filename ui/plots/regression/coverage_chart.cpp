#include "ui/plots/regression/coverage_chart.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

CoverageChart::CoverageChart(RegressionScene& scene)
    : Chart(scene, &RegressionScene::overviewChanged, tr("Interval coverage")) {}

bool CoverageChart::draw() {
    if (m_scene.overview() == nullptr)
        return false;
    const std::vector<double>& levels = m_scene.overview()->test.levels;
    const auto rows = static_cast<double>(levels.size());
    const auto heldAt = [&](double percent) {
        return 100 *
               static_cast<double>(
                   std::ranges::count_if(levels, [&](double level) { return 100 * level <= percent; })) /
               rows;
    };
    QCPGraph* lower = m_plot->addGraph();
    QCPGraph* upper = m_plot->addGraph();
    QCPGraph* held = m_plot->addGraph();
    for (int percent = 0; percent <= 100; ++percent) {
        // Where the share of so many rows falls 19 times in 20, if the promise is exact.
        const double luck = 1.96 * std::sqrt(percent * (100 - percent) / rows);
        lower->addData(percent, percent - luck);
        upper->addData(percent, percent + luck);
        // With a target in steps, even the narrowest interval holds the rows that are predicted exactly.
        if (percent > heldAt(0) && percent < 100)
            held->addData(percent, heldAt(percent));
    }
    lower->setPen(Qt::NoPen);
    upper->setPen(Qt::NoPen);
    upper->setBrush(mix(palette().color(QPalette::Base), dataColour(), 0.3F));
    upper->setChannelFillGraph(lower);
    upper->setName(tr("chance alone"));
    upper->addToLegend();
    held->setPen(QPen(modelColour(), 2));
    constexpr double promised = 100 * intervalLevel;
    addPoints({promised}, {heldAt(promised)}, modelColour(), Mark::Ring,
              tr("90% intervals hold %1%").arg(heldAt(promised), 0, 'f', 1));
    m_plot->xAxis->setRange(0, 102);
    m_plot->yAxis->setRange(0, 104);
    setLabels(tr("promised, %"), tr("held, %"));
    return true;
}

} // namespace fuzzyscope
