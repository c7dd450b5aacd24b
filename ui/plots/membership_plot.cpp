#include "ui/plots/membership_plot.h"

#include "core/workflow/exploring/preview.h"
#include "ui/models/look.h"
#include "ui/plots/plot.h"

namespace fuzzyscope {
namespace {

struct Peak {
    int term;
    int step;
    float height;
    /// The term that it now goes by.
    int heir = noTerm;
};

/// The shown terms that matter most on the route, the highest first.
std::vector<Peak> highestPeaks(const Matrix& memberships, const Scene& scene) {
    constexpr std::size_t mostLines = 8;
    std::vector<Peak> peaks;
    for (int term = 0; term < std::min(memberships.columns, scene.vocabulary().termCount()); ++term) {
        Peak peak{term, 0, 0};
        for (int step = 0; step < memberships.rows; ++step)
            if (memberships(step, term) > peak.height)
                peak = {term, step, memberships(step, term)};
        peak.heir = scene.vocabulary().successorOf(term);
        if (peak.height >= 0.1F && peak.heir != noTerm && scene.isShown(peak.heir))
            peaks.push_back(peak);
    }
    std::ranges::sort(peaks, std::greater{}, &Peak::height);
    peaks.resize(std::min(peaks.size(), mostLines));
    return peaks;
}

} // namespace

MembershipPlot::MembershipPlot(const Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_plot(new Plot(*this)) {
    setAccessibleName(tr("Memberships along the route"));
    setMinimumHeight(64);
    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->xAxis->setVisible(false);
    m_plot->xAxis->setRange(0, 1);
    m_plot->yAxis->setRange(0, 1.25);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks({{0, "0"}, {0.5, "½"}, {1, "1"}});
    m_plot->yAxis->setTicker(ticker);
    m_plot->prepare = [this] { rebuild(); };
    connect(&scene, &Scene::lookChanged, m_plot, &Plot::redrawSoon);
}

void MembershipPlot::setMemberships(Matrix memberships) {
    m_memberships = std::move(memberships);
    m_plot->redrawSoon();
}

void MembershipPlot::setMark(std::optional<double> share) {
    m_mark = share;
    m_plot->redrawSoon();
}

void MembershipPlot::rebuild() {
    const int side = std::max(m_plot->viewport().width() / (2 * m_columns), 16);
    m_plot->axisRect()->setMargins({side, 0, side, 8});
    m_plot->axisRect()->setOuterRect(m_plot->viewport());
    m_plot->clearGraphs();
    m_plot->clearItems();
    if (m_mark) {
        auto* line = new QCPItemStraightLine(m_plot);
        line->point1->setCoords(*m_mark, 0);
        line->point2->setCoords(*m_mark, 1);
        line->setPen(QPen(palette().highlight(), 1));
    }
    const double stepLength = 1.0 / std::max(m_memberships.rows - 1, 1);
    const QFontMetricsF metrics(m_plot->font());
    std::vector<QRectF> taken;
    for (const Peak& peak : highestPeaks(m_memberships, m_scene)) {
        const bool isClass = m_scene.vocabulary().terms[peak.term].group == 0;
        QCPGraph* graph = m_plot->addGraph();
        graph->setPen(termPen(m_scene.vocabulary(), peak.heir, palette(), isClass ? 2 : 1));
        for (int step = 0; step < m_memberships.rows; ++step)
            graph->addData(step * stepLength, m_memberships(step, peak.term));

        // The name goes above the peak, or below it when another is already there.
        const QString name = metrics.elidedText(termName(m_scene.vocabulary(), peak.heir), Qt::ElideMiddle, 90);
        QRectF box(0, 0, metrics.horizontalAdvance(name) + 4, metrics.height());
        box.moveCenter(graph->coordsToPixels(peak.step * stepLength, peak.height) - QPointF(0, box.height() / 2));
        box.moveLeft(std::max<double>(side, std::min(box.left(), m_plot->viewport().width() - box.width())));
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(0, box.height() + 1);
        if (box.bottom() > m_plot->viewport().bottom())
            continue;
        taken.push_back(box);
        auto* label = new QCPItemText(m_plot);
        label->setClipToAxisRect(false);
        label->position->setType(QCPItemPosition::ptAbsolute);
        label->position->setCoords(box.center());
        label->setText(name);
        label->setColor(isClass ? palette().color(QPalette::Text) : quietColour(palette()));
    }
}

} // namespace fuzzyscope
