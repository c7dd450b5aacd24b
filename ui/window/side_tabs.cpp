#include "ui/window/side_tabs.h"

#include "ui/panels/anomaly_panel.h"
#include "ui/panels/find_panel.h"
#include "ui/panels/generate_panel.h"
#include "ui/panels/inspect_panel.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/route_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/widgets.h"
#include <QShortcut>
#include <QTabBar>
#include <QVBoxLayout>

namespace fuzzyscope {

bool needsLabels(const Scene& scene) {
    return 2 * scene.labels().classlessCount() > std::ssize(scene.labels().classOf);
}

SideTabs::SideTabs(Scene& scene, const InspectPanel& inspector, QWidget* parent) : QTabWidget(parent) {
    setObjectName("sideTabs");
    setDocumentMode(true);
    auto* label = new LabelPanel(scene);
    QWidget* routes = routePanels(scene);
    auto* find = new FindPanel(scene);
    auto* generate = new GeneratePanel(scene);
    auto* rules = new RulesPanel(scene);
    addExplainedTab(*this, label, tr("Lab&el"),
                    tr("Say what samples are. Each answer spreads to the samples like it."));
    addExplainedTab(*this, routes, tr("Rou&tes"),
                    tr("Travel across the map, and see what the model draws on the way."));
    addExplainedTab(*this, find, tr("&Find"), tr("Search, filter and rank the real samples."));
    addExplainedTab(*this, generate, tr("Generate"), tr("Have the model draw new samples that fit a description."));
    addExplainedTab(*this, new AnomalyPanel(scene), tr("N&ovel"),
                    tr("The samples by novelty. %1").arg(Colouring{Colouring::Kind::Novelty}.meaning()));
    addExplainedTab(*this, rules, tr("Rules"),
                    tr("The fuzzy rules that name the class of the sample under the pointer."));

    connect(&scene, &Scene::projectReplaced, this,
            [=, this, &scene] { setCurrentWidget(needsLabels(scene) ? label : routes); });
    connect(&scene, &Scene::modelChanged, this, [=, this, &scene] {
        if (const bool hasRules = scene.map() != nullptr && !scene.map()->terms.rules.isEmpty();
            hasRules != isTabVisible(indexOf(rules)))
            setTabVisible(indexOf(rules), hasRules);
    });
    connect(&scene.routes(), &RoutesInView::changed, this, [=, this] { setCurrentWidget(routes); });
    connect(&scene, &Scene::selectionChanged, this, [=, this, &scene] {
        // One sample is picked to be looked at, in whichever panel is doing that.
        const bool isLookedAt = scene.selection().size() == 1 && (currentWidget() == find || currentWidget() == rules);
        if (!scene.selection().empty() && !scene.isSelectionShown() && !isLookedAt) {
            setCurrentWidget(label);
            label->setFocus();
        }
    });
    connect(this, &QTabWidget::currentChanged, label, [this, label](int tab) {
        if (tab == 0 && !tabBar()->hasFocus()) // The arrow keys must be able to go on to the next tab.
            label->setFocus();
    });
    const auto showRules = [rules, &inspector] {
        if (rules->isVisible())
            rules->showRulesFor(inspector.inspection());
    };
    connect(&inspector, &InspectPanel::inspectionChanged, rules, showRules);
    connect(this, &QTabWidget::currentChanged, rules, showRules);
    connect(generate, &GeneratePanel::realOnesWanted, this, [=, this](const QString& expression) {
        setCurrentWidget(find);
        find->findWhere(expression);
    });
    new QShortcut(QKeySequence::Find, this, this, [=, this] {
        setCurrentWidget(find);
        find->focusName();
    });
}

QWidget* SideTabs::routePanels(Scene& scene) const {
    auto* routes = new QWidget;
    auto* library = new RouteLibrary(scene, routes);
    auto* stack = new QVBoxLayout(routes);
    stack->setContentsMargins(0, 4, 0, 0);
    stack->setSpacing(10);
    for (int slot = 0; slot < RoutesInView::slotCount; ++slot) {
        auto* panel = new RoutePanel(scene, *library, slot);
        stack->addWidget(panel, 1);
        connect(panel, &RoutePanel::stripWanted, this, &SideTabs::stripWanted);
        connect(panel, &RoutePanel::framesWanted, this, &SideTabs::framesWanted);
    }
    return routes;
}

} // namespace fuzzyscope
