#include "ui/plots/accuracy_plot.h"

#include "ui/models/look.h"
#include "ui/plots/curve_plot.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {
namespace {

struct Score {
    int answered;
    double share;
    std::optional<Estimate> audit;
};

void addScore(std::vector<Score>& truths, std::vector<Score>& audits, int answered, const Accuracy& accuracy) {
    if (accuracy.truth)
        truths.push_back({answered, *accuracy.truth});
    if (accuracy.audit.total > 0)
        audits.push_back({answered, accuracy.audit.share(), accuracy.audit});
}

void addSeries(Plot& plot, const QString& name, const std::vector<Score>& scores, QPen pen,
               QCPScatterStyle::ScatterShape shape) {
    if (scores.empty())
        return;
    QCPGraph* graph = plot.addGraph();
    graph->setName(name);
    graph->setScatterStyle({shape, pen.color(), 6});
    auto* bars = new QCPErrorBars(plot.xAxis, plot.yAxis);
    bars->removeFromLegend();
    bars->setDataPlottable(graph);
    bars->setPen(mix(pen.color(), plot.palette().color(QPalette::Base), 0.5F));
    // The graph sorts its points, and the bars must be in the same order.
    std::vector<Score> sorted = scores;
    std::ranges::stable_sort(sorted, {}, &Score::answered);
    for (const auto& [answered, share, audit] : sorted) {
        graph->addData(answered, 100 * share);
        bars->addData(audit ? 100 * (share - audit->low()) : qQNaN(), audit ? 100 * (audit->high() - share) : qQNaN());
    }
    if (sorted[0].audit)
        pen.setStyle(Qt::DashLine);
    graph->setPen(pen);
}

} // namespace

AccuracyPlot::AccuracyPlot(QWidget* parent) : QWidget(parent), m_plot(new Plot(*this)) {
    setAccessibleName(tr("Accuracy by labels"));
    setMinimumSize(200, 90);
    m_plot->xAxis->setTicker(QSharedPointer<QCPAxisTickerFixed>::create());
    m_plot->xAxis->ticker().staticCast<QCPAxisTickerFixed>()->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_plot->xAxis->setLabel(tr("answers"));
    m_plot->yAxis->setLabel("%");
    m_plot->legend->setFont(m_plot->xAxis->tickLabelFont());
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setRowSpacing(0);
    m_plot->legend->setIconSize(20, 10);
    m_plot->legend->setVisible(true);
    // Beside the plot, where it covers no point.
    auto* side = new QCPLayoutGrid;
    side->addElement(0, 0, m_plot->legend);
    side->addElement(1, 0, new QCPLayoutElement(m_plot));
    side->setRowStretchFactor(0, 1e-3);
    m_plot->plotLayout()->addElement(0, 1, side);
    m_plot->plotLayout()->setColumnStretchFactor(1, 1e-3);
    m_plot->plotLayout()->setColumnSpacing(0);
    m_plot->prepare = [this] {
        m_plot->legend->setTextColor(palette().color(QPalette::Text));
        for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
            axis->setLabelFont(axis->tickLabelFont());
            axis->setLabelColor(quietColour(palette()));
            axis->setLabelPadding(0);
        }
    };
}

void AccuracyPlot::setScores(const Scorecard& card, const ProjectState& project) {
    std::vector<Score> spreadTruth;
    std::vector<Score> spreadAudit;
    std::vector<Score> unchanged;
    for (const Round& round : card.rounds) {
        if (round.answered == 0)
            continue;
        addScore(spreadTruth, spreadAudit, round.answered, round.spread);
        if (&round != card.rounds.data())
            unchanged.push_back({round.answered, 1 - round.changed});
    }
    std::vector<Score> modelTruth;
    std::vector<Score> modelAudit;
    if (card.model && project.currentRun() != nullptr)
        addScore(modelTruth, modelAudit, project.currentRun()->labelled, *card.model);
    std::vector<Score> tested;
    for (const Run& run : project.runs)
        if (run.test && run.test->accuracy && !run.options.background)
            tested.push_back({run.labelled, *run.test->accuracy});

    m_plot->clearPlottables();
    const QPen spread = CurvePlot::pen(false, palette());
    const QPen model = CurvePlot::pen(true, palette());
    addSeries(*m_plot, tr("spread"), spreadTruth, spread, QCPScatterStyle::ssDisc);
    addSeries(*m_plot, tr("spread, audit"), spreadAudit, spread, QCPScatterStyle::ssCircle);
    addSeries(*m_plot, tr("model"), modelTruth, model, QCPScatterStyle::ssDiamond);
    addSeries(*m_plot, tr("model, audit"), modelAudit, model, QCPScatterStyle::ssSquare);
    addSeries(*m_plot, tr("runs, test set"), tested, model, QCPScatterStyle::ssTriangle);
    // Runs differ in more than their labels, and many have the same number, so a line through them would mean nothing.
    if (!tested.empty())
        m_plot->graph()->setLineStyle(QCPGraph::lsNone);
    if (spreadTruth.empty() && spreadAudit.empty())
        addSeries(*m_plot, tr("unchanged labels"), unchanged, quietColour(palette()), QCPScatterStyle::ssDisc);

    // The first rounds are far below the rest, so the scale is taken from the later ones.
    double lowest = m_plot->graphCount() == 0 ? 0 : 0.99;
    int most = 10;
    for (const std::vector<Score>* scores : {&spreadTruth, &spreadAudit, &modelTruth, &modelAudit, &tested,
                                             spreadTruth.empty() && spreadAudit.empty() ? &unchanged : &tested}) {
        for (const Score& score : std::span(*scores).subspan(scores->size() / 3)) {
            lowest = std::min(lowest, score.audit ? score.audit->low() : score.share);
            most = std::max(most, score.answered);
        }
    }
    const double depth = 100 - 100 * std::max(2 * lowest - 1, 0.0);
    m_plot->yAxis->setRange(100 - depth, 100 + 0.04 * depth);
    m_plot->xAxis->setRange(0, 1.06 * most);
    m_plot->redrawSoon();
}

QStringList AccuracyPlot::seriesNames() const {
    QStringList names;
    for (int graph = 0; graph < m_plot->graphCount(); ++graph)
        names << m_plot->graph(graph)->name();
    return names;
}

} // namespace fuzzyscope
