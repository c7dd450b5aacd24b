#include "ui/plots/regression/importance_chart.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

ImportanceChart::ImportanceChart(RegressionScene& scene)
    : Chart(scene, &RegressionScene::overviewChanged, tr("Which inputs matter")) {
    m_plot->yAxis->setRangeReversed(true);
    m_plot->yAxis->grid()->setVisible(false);
    connect(m_plot, &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const auto place = std::lround(m_plot->yAxis->pixelToCoord(event->position().y()));
        if (m_scene.overview() != nullptr && place >= 0 && place < pointCount())
            m_scene.chooseInput(m_scene.overview()->importances[place].column);
    });
}

void ImportanceChart::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

bool ImportanceChart::draw() {
    if (m_scene.overview() == nullptr)
        return false;
    const std::vector<Importance>& importances = m_scene.overview()->importances;
    const int room = std::max(height() / fontMetrics().height() - 2, 2);
    const int shown = std::min(countOf(importances), room);
    auto* bars = new QCPBars(m_plot->yAxis, m_plot->xAxis);
    QStringList names;
    for (int place = 0; place < shown; ++place) {
        bars->addData(place, std::max(100 * importances[place].rise, 0.0));
        names << m_scene.columnName(importances[place].column);
    }
    bars->setWidth(0.7);
    bars->setPen(Qt::NoPen);
    bars->setBrush(mix(palette().color(QPalette::Base), modelColour(), 0.75F));
    nameTicks(m_plot->yAxis, names, width() * 2 / 5);
    m_plot->yAxis->setRange(-0.5, std::max(shown, std::min(room, 5)) - 0.5);
    m_plot->xAxis->setRange(0, std::max(105 * importances[0].rise, 10.0));
    setLabels(shown == countOf(importances)
                  ? tr("rise in error when shuffled, %")
                  : tr("rise in error when shuffled, % (%1 of %2 inputs)").arg(shown).arg(importances.size()),
              {});
    return true;
}

} // namespace fuzzyscope
