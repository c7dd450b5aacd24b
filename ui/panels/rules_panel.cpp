#include "ui/panels/rules_panel.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

namespace fuzzyscope {

RulesPanel::RulesPanel(const Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_verdict(plainLabel()), m_table(new QTableWidget) {
    m_verdict->setObjectName("rulesVerdict");
    m_verdict->setWordWrap(true);
    m_verdict->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_table->setObjectName("rules");
    m_table->setAccessibleName(tr("Rules, the strongest first"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(3 * fontMetrics().height());
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 6);
    m_table->verticalHeader()->setMaximumWidth(7 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_verdict);
    column->addWidget(m_table, 1);
    column->addWidget(hintLabel(tr("Each line says: if f1 is about this, and f2 about that, then the class. Below each "
                                   "condition is how far it holds, and a rule fires with their product.")));
    showRulesFor(std::nullopt);
    connect(&scene, &Scene::projectReplaced, this, [this] { showRulesFor(std::nullopt); });
}

void RulesPanel::showRulesFor(const std::optional<Inspection>& inspection) {
    constexpr int mostRules = 12;
    const std::shared_ptr<const Model>& model = m_scene.project().model;
    std::vector<Firing> firings;
    if (inspection && model && countOf(inspection->latent) == model->map.positions.columns)
        firings = TermReader(m_scene.vocabulary(), model->map.terms).firings(inspection->latent);
    m_table->setRowCount(std::min(countOf(firings), mostRules));
    if (!inspection || firings.empty())
        return m_verdict->setText(tr("Point at the map to see which rules fire."));

    const RuleBase& rules = model->map.terms.rules;
    const auto number = [](double value) { return QString::number(value, 'f', 2); };
    const auto className = [&](const Firing& firing) {
        return termName(m_scene.vocabulary(), m_scene.vocabulary().successorOf(firing.term()));
    };
    QStringList headings;
    for (const float value : rules.featuresOf(inspection->latent))
        headings << tr("f%1 is\n%2").arg(headings.size() + 1).arg(number(value));
    m_table->setColumnCount(countOf(headings) + 1);
    m_table->setHorizontalHeaderLabels(headings << tr("fires"));
    m_verdict->setText(tr("Rule %2 of %1 fires most, at %3. The softmax gives %1 a share of %4%.")
                           .arg(className(firings[0]), QChar(letterOfRule(firings[0].rule)),
                                number(firings[0].strength), QString::number(100 * firings[0].share, 'f', 1)));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const Firing& firing = firings[row];
        const QColor colour =
            termColour(m_scene.vocabulary(), m_scene.vocabulary().successorOf(firing.term()), palette());
        const auto setCell = [&](int column, const QString& text, double degree) {
            auto* item = new QTableWidgetItem(text);
            item->setTextAlignment(Qt::AlignCenter);
            item->setBackground(mix(palette().color(QPalette::Base), colour, static_cast<float>(0.5 * degree)));
            m_table->setItem(row, column, item);
        };
        m_table->setVerticalHeaderItem(
            row, new QTableWidgetItem(tr("%1 (%2)").arg(
                     fontMetrics().elidedText(className(firing), Qt::ElideMiddle, 4 * fontMetrics().height()),
                     QChar(letterOfRule(firing.rule)))));
        for (int feature = 0; feature < countOf(firing.degrees); ++feature)
            setCell(feature,
                    tr("≈%1\n%2").arg(QString::number(roundedFor(rules.centres(firing.rule, feature), 1, 2), 'f', 1),
                                      number(firing.degrees[feature])),
                    firing.degrees[feature]);
        setCell(countOf(firing.degrees), number(firing.strength), firing.strength);
    }
}

} // namespace fuzzyscope
