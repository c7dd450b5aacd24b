#include "ui/window/project_page.h"

#include "ui/panels/curves_panel.h"
#include "ui/panels/inspect_panel.h"
#include "ui/panels/map_panel.h"
#include "ui/panels/route_panel.h"
#include "ui/panels/terms_panel.h"
#include "ui/panels/widgets.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace fuzzyscope {
namespace {

QWidget* leftColumn(Scene& scene, QWidget* settings) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 6, 2, 2);
    layout->setSpacing(12);
    layout->addWidget(new TermsPanel(scene), 1);
    layout->addWidget(settings);
    return column;
}

QWidget* middleColumn(Scene& scene, QWidget* runs) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(new CurvesPanel(scene), ProjectPage::tr("&Curves"));
    tabs->addTab(runs, ProjectPage::tr("&Runs"));
    tabs->setCornerWidget(CurvesPanel::makeKey());
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs,
                     [tabs](int tab) { tabs->cornerWidget()->setVisible(tab == 0); });

    auto* column = new QSplitter(Qt::Vertical);
    column->setContentsMargins(0, 6, 0, 2);
    column->addWidget(new MapPanel(scene));
    column->addWidget(tabs);
    column->setCollapsible(0, false);
    column->setStretchFactor(0, 1);
    column->setSizes({1, 11 * column->fontMetrics().height()});
    return column;
}

QWidget* rightColumn(Scene& scene) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(2, 6, 8, 2);
    layout->addWidget(headingLabel(ProjectPage::tr("Inspect")));
    layout->addWidget(new InspectPanel(scene));
    for (int slot = 0; slot < Scene::routeSlots; ++slot) {
        layout->addSpacing(4);
        layout->addWidget(new RoutePanel(scene, slot), 1);
    }
    return column;
}

} // namespace

ProjectPage::ProjectPage(Scene& scene, QWidget* settings, QWidget* runs, QWidget* parent) : QSplitter(parent) {
    addWidget(leftColumn(scene, settings));
    addWidget(middleColumn(scene, runs));
    addWidget(rightColumn(scene));
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    const int line = fontMetrics().height();
    setSizes({14 * line, 1, 27 * line});
}

} // namespace fuzzyscope
