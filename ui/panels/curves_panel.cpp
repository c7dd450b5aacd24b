#include "ui/panels/curves_panel.h"

#include "ui/panels/widgets.h"

#include "ui/models/look.h"
#include "ui/plots/figure_file.h"
#include <QGridLayout>
#include <QPen>
#include <QTimer>

namespace fuzzyscope {
namespace {

QString inInk(bool heldOut, const QString& text, const QPalette& palette) {
    return QString("<span style='color:%1'>%2</span>").arg(CurvePlot::pen(heldOut, palette).color().name(), text);
}

} // namespace

CurvesPanel::CurvesPanel(const std::vector<Measure>& measures, QWidget* parent) : QWidget(parent) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    offerAsFigure(*this, tr("Curves"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 0);
    grid->setSpacing(0);
    for (const Measure& measure : measures) {
        const Chart chart{measure, new QLabel(" "),
                          new CurvePlot(measure.isPercent ? 100 : std::numeric_limits<double>::max())};
        const int column = countOf(m_charts);
        int row = 0;
        for (QLabel* label : {headingLabel(measure.name), chart.latest}) {
            label->setAlignment(Qt::AlignCenter);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            label->setToolTip(measure.meaning);
            grid->addWidget(label, row++, column);
        }
        chart.plot->setAccessibleName(measure.name);
        grid->addWidget(chart.plot, row, column);
        grid->setColumnStretch(column, 1);
        m_charts.push_back(chart);
    }
}

void CurvesPanel::setCurves(std::vector<CurvePair> curves, std::vector<CurvePair> rivals) {
    rivals.resize(curves.size());
    if (curves == m_curves && rivals == m_rivals)
        return;
    m_curves = std::move(curves);
    m_rivals = std::move(rivals);
    if (std::exchange(m_outdated, m_charts.size()) == 0)
        showNextChart();
}

void CurvesPanel::settleNow() {
    while (m_outdated > 0)
        showNextChart();
}

QWidget* CurvesPanel::makeFigure() const {
    std::vector<Measure> measures(m_charts.size());
    std::ranges::transform(m_charts, measures.begin(), &Chart::measure);
    auto* figure = new QWidget;
    auto* twin = new CurvesPanel(measures);
    twin->setPalette(paperPalette());
    twin->setCurves(m_curves, m_rivals);
    auto* column = new QVBoxLayout(figure);
    column->setContentsMargins({});
    column->addWidget(twin, 1);
    column->addWidget(new QLabel(keyText(m_rivalName, paperPalette())), 0, Qt::AlignHCenter);
    return figure;
}

QString CurvesPanel::keyText(const QString& rival, const QPalette& palette) {
    return tr("By epoch: &nbsp;%1 &nbsp;%2&nbsp;")
               .arg(inInk(false, tr("— training"), palette), inInk(true, tr("● held out"), palette)) +
           (rival.isEmpty()
                ? QString()
                : QString(" <span style='color:%1'>□ %2</span>&nbsp;").arg(CurvePlot::rivalColour().name(), rival));
}

QLabel* CurvesPanel::makeKey() {
    return new QLabel(keyText());
}

void CurvesPanel::showNextChart() {
    if (m_outdated == 0)
        return;
    const std::size_t next = m_nextChart++ % m_charts.size();
    const Chart& chart = m_charts[next];
    chart.plot->setCurves(m_curves[next], m_rivals[next]);
    QStringList latest;
    for (const bool heldOut : {false, true})
        if (const QList<QPointF>& curve = m_curves[next].at(heldOut ? 1 : 0); !curve.isEmpty())
            latest << inInk(heldOut,
                            chart.measure.isPercent ? QString::number(curve.last().y(), 'f', 1) + '%'
                                                    : shortNumber(curve.last().y()),
                            palette());
    if (chart.measure.showsLowest && latest.size() == 2)
        latest[1] =
            inInk(true, tr("lowest %1").arg(shortNumber(std::ranges::min(m_curves[next][1], {}, &QPointF::y).y())),
                  palette());
    const bool isUnderWay = std::ranges::any_of(m_curves, [](const CurvePair& pair) { return !pair[0].isEmpty(); });
    chart.latest->setText(latest.isEmpty() && isUnderWay ? chart.measure.whenEmpty : latest.join(" &nbsp;"));
    if (--m_outdated > 0)
        QTimer::singleShot(40, this, &CurvesPanel::showNextChart);
}

} // namespace fuzzyscope
