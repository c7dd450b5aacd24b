#include "ui/plots/regression/error_chart.h"

#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {

ErrorChart::ErrorChart(RegressionScene& scene, Kind kind)
    : Chart(scene, &RegressionScene::overviewChanged,
            kind == Kind::Residuals ? tr("Residuals") : tr("Predicted against actual")),
      m_kind(kind) {
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { chooseRowAt(event->position()); });
    connect(&scene, &RegressionScene::projectReplaced, this, [this] { m_rows.clear(); });
    connect(&scene, &RegressionScene::valuesChanged, this, &ErrorChart::markChosenRow);
}

bool ErrorChart::draw() {
    m_points.clear();
    m_rows.clear();
    if (m_scene.overview() == nullptr)
        return false;
    const TestPicture& test = m_scene.overview()->test;
    const bool showsResiduals = m_kind == Kind::Residuals;
    m_rows = test.rows;
    std::array<QList<double>, 2> x;
    std::array<QList<double>, 2> y;
    for (std::size_t index = 0; index < test.rows.size(); ++index) {
        const double actual = test.actual[index];
        const double predicted = test.forecasts[index].median;
        const QPointF point =
            m_points.emplace_back(showsResiduals ? QPointF(predicted, actual - predicted) : QPointF(actual, predicted));
        const std::size_t missed = test.forecasts[index].holds(actual) ? 0 : 1;
        x.at(missed) << point.x();
        y.at(missed) << point.y();
    }
    addPoints(x[0], y[0], modelColour(), Mark::Dot);
    addPoints(x[1], y[1], warningColour(), Mark::Cross, showsResiduals ? QString() : tr("outside its interval"));
    fitAxes();
    if (!showsResiduals) {
        m_plot->xAxis->setRange(m_plot->xAxis->range().expanded(m_plot->yAxis->range()));
        m_plot->yAxis->setRange(m_plot->xAxis->range());
    }
    const QCPRange range = m_plot->xAxis->range();
    addLine({range.lower, showsResiduals ? 0 : range.lower}, {range.upper, showsResiduals ? 0 : range.upper},
            QPen(dataColour(), 1, Qt::DashLine));
    setLabels(showsResiduals ? tr("predicted") : tr("actual"),
              showsResiduals ? tr("actual − predicted") : tr("predicted"));
    m_chosen = addPoints({}, {}, palette().color(QPalette::Text), Mark::Ring);
    markChosenRow();
    return true;
}

void ErrorChart::markChosenRow() {
    if (m_rows.empty())
        return;
    m_chosen->data()->clear();
    if (const auto found = std::ranges::find(m_rows, m_scene.row()); found != m_rows.end())
        m_chosen->addData(m_points[found - m_rows.begin()].x(), m_points[found - m_rows.begin()].y());
    m_plot->redrawSoon();
}

QPoint ErrorChart::pixelOf(int index) const {
    return QPointF(m_plot->xAxis->coordToPixel(m_points[index].x()), m_plot->yAxis->coordToPixel(m_points[index].y()))
        .toPoint();
}

void ErrorChart::chooseRowAt(QPointF pixel) {
    constexpr double reach = 20;
    const auto distance = [&](int index) { return QLineF(pixel, pixelOf(index)).length(); };
    if (m_rows.empty())
        return;
    if (const int nearest = std::ranges::min(firstRows(countOf(m_rows)), {}, distance); distance(nearest) <= reach)
        m_scene.chooseRow(m_rows[nearest]);
}

} // namespace fuzzyscope
