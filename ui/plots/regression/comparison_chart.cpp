#include "ui/plots/regression/comparison_chart.h"

#include "core/workflow/regression/comparison_table.h"
#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

ComparisonChart::ComparisonChart(RegressionScene& scene)
    : Chart(scene, &RegressionScene::modelChanged, tr("The comparison")) {
    m_plot->yAxis->setRangeReversed(true);
}

void ComparisonChart::setMeasure(int measure) {
    m_measure = measure;
    redraw();
}

bool ComparisonChart::draw() {
    const Comparison& comparison = m_scene.project().comparison;
    if (comparison.empty())
        return false;
    const TrialMeasure& measure = trialMeasures()[m_measure];
    QStringList names;
    QList<double> values;
    QList<double> places;
    for (int place = 0; place < countOf(comparison); ++place) {
        const Contender& contender = comparison[place];
        names << QString::fromStdString(contender.kind.text());
        for (const Trial& trial : contender.trials) {
            values << measure.of(trial);
            places << place;
        }
        const auto [mean, spread] = contender.over(measure.of);
        const QColor colour = contender.isWithinNoise() ? modelColour() : warningColour();
        QCPGraph* bar = m_plot->addGraph();
        bar->setData({mean - spread, mean + spread}, QList<double>(2, place), true);
        bar->setPen(QPen(colour, 2));
        addPoints({mean}, {static_cast<double>(place)}, colour, Mark::Ring);
    }
    addPoints(values, places, palette().color(QPalette::Text), Mark::Dot);
    fitAxes();
    nameTicks(m_plot->yAxis, names, width() / 2);
    m_plot->yAxis->setRange(-0.6, countOf(names) - 0.4);
    setLabels(tr("%1: a dot for each seed, a ring for their mean, a line for their spread").arg(measure.name), {});
    return true;
}

} // namespace fuzzyscope
