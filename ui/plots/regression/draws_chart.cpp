#include "ui/plots/regression/draws_chart.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

DrawsChart::DrawsChart(RegressionScene& scene)
    : Chart(scene, &RegressionScene::overviewChanged, tr("Draws over the real rows")) {}

bool DrawsChart::draw() {
    if (m_scene.overview() == nullptr)
        return false;
    const DrawsAlong& along = m_scene.overview()->along;
    const Column& input = m_scene.study().table.columns[along.column];
    QList<double> realAt(along.inputs.begin(), along.inputs.end());
    QList<double> drawnAt = realAt;
    // In a category, the real rows stand on the left and the draws on the right, each in a narrow cloud.
    for (int row = 0; input.isText && row < realAt.size(); ++row) {
        const double scatter = 0.3 * std::fmod(row * 0.618034, 1);
        realAt[row] -= 0.04 + scatter;
        drawnAt[row] += 0.04 + scatter;
    }
    addPoints(realAt, {along.actual.begin(), along.actual.end()}, dataColour(), Mark::Cross, tr("real"));
    addPoints(drawnAt, {along.drawn.begin(), along.drawn.end()}, modelColour(), Mark::Dot, tr("drawn"));
    fitAxes();
    if (constexpr int mostNamed = 12; input.isText && countOf(input.levels) <= mostNamed) {
        QStringList names;
        for (const std::string& level : input.levels)
            names << QString::fromStdString(level);
        nameTicks(m_plot->xAxis, names, static_cast<int>(0.8 * width() / countOf(names)));
    } else if (input.isText) {
        nameTicks(m_plot->xAxis, {}, 0);
    }
    setLabels(m_scene.columnName(along.column), m_scene.targetName());
    return true;
}

} // namespace fuzzyscope
