#include "ui/panels/curves_panel.h"

#include "ui/panels/widgets.h"

#include <QGridLayout>
#include <QPen>
#include <QTimer>

namespace fuzzyscope {
namespace {

CurvePlot::Measure lossPart(double Losses::*part) {
    return [part](const CurvePoint& point) { return point.losses.*part; };
}

/// It is exactly 0 only when no sample has a label.
std::optional<double> fuzzyLoss(const CurvePoint& point) {
    return point.losses.fuzzy > 0 ? std::optional(point.losses.fuzzy) : std::nullopt;
}

std::optional<double> percentRight(const CurvePoint& point) {
    return point.accuracy ? std::optional(100 * *point.accuracy) : std::nullopt;
}

QString inInk(bool heldOut, const QString& text) {
    return QString("<span style='color:%1'>%2</span>").arg(CurvePlot::pen(heldOut, {}).color().name(), text);
}

} // namespace

CurvesPanel::CurvesPanel(const Scene& scene, QWidget* parent) : QWidget(parent), m_scene(scene) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 0);
    grid->setSpacing(0);
    const auto add = [&](const QString& name, const QString& meaning, const CurvePlot::Measure& measure,
                         const QString& unit = {}) {
        const double ceiling = unit.isEmpty() ? std::numeric_limits<double>::max() : 100;
        const Chart chart{measure, unit, new QLabel(" "), new CurvePlot(measure, ceiling)};
        const int column = countOf(m_charts);
        int row = 0;
        for (QLabel* label : {headingLabel(name), chart.latest}) {
            label->setAlignment(Qt::AlignCenter);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            label->setToolTip(meaning);
            grid->addWidget(label, row++, column);
        }
        chart.plot->setAccessibleName(name);
        grid->addWidget(chart.plot, row, column);
        grid->setColumnStretch(column, 1);
        m_charts.push_back(chart);
    };
    add(tr("Total loss"), tr("The weighted sum of the next three."), lossPart(&Losses::total));
    add(tr("Reconstruction"), tr("How far rebuilt images are from the real ones, in nats."),
        lossPart(&Losses::reconstruction));
    add(tr("KL"), tr("How far the latent space is from a standard normal, in nats."), lossPart(&Losses::kl));
    add(tr("Fuzzy loss"), tr("How far memberships are from the labels."), fuzzyLoss);
    add(tr("Accuracy"), tr("How often the winning term is the given class."), percentRight, "%");

    connect(&scene, &Scene::modelChanged, this, [this] {
        const std::shared_ptr<const Model>& model = m_scene.project().model;
        if (model ? model->curve == m_curve : m_curve.empty())
            return;
        m_curve = model ? model->curve : Curve();
        if (std::exchange(m_outdated, m_charts.size()) == 0)
            showNextChart();
    });
}

QWidget* CurvesPanel::makeKey() {
    return new QLabel(
        tr("By epoch: &nbsp;%1 &nbsp;%2&nbsp;").arg(inInk(false, tr("— training")), inInk(true, tr("● held out"))));
}

void CurvesPanel::showNextChart() {
    const Chart& chart = m_charts[m_nextChart++ % m_charts.size()];
    chart.plot->setCurve(m_curve);
    QStringList latest;
    for (const bool heldOut : {false, true})
        if (const CurvePoint* point = latestPoint(m_curve, heldOut))
            if (const std::optional<double> value = chart.measure(*point))
                latest << inInk(heldOut,
                                QString::number(*value, 'f', *value < 10 && chart.unit.isEmpty() ? 3 : 1) + chart.unit);
    chart.latest->setText(latest.isEmpty() && m_curve.size() > 1 ? tr("needs labels") : latest.join(" &nbsp;"));
    if (--m_outdated > 0)
        QTimer::singleShot(40, this, &CurvesPanel::showNextChart);
}

} // namespace fuzzyscope
