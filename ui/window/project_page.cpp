#include "ui/window/project_page.h"

#include "ui/panels/inspect_panel.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/map_panel.h"
#include "ui/panels/model_curves.h"
#include "ui/panels/progress_panel.h"
#include "ui/panels/route_panel.h"
#include "ui/panels/terms_panel.h"
#include "ui/panels/widgets.h"

#include "ui/models/run_tables.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/settings_panel.h"
#include "ui/plots/map_view.h"
#include <QBoxLayout>
#include <QFile>
#include <QTabWidget>

namespace fuzzyscope {
namespace {

/// Whether the project is one to label rather than one to explore.
bool needsLabels(const Scene& scene) {
    return 2 * scene.labels().classlessCount() > std::ssize(scene.labels().classOf);
}

QWidget* leftColumn(Scene& scene, QWidget* settings) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 6, 2, 2);
    layout->setSpacing(12);
    layout->addWidget(new TermsPanel(scene), 1);
    layout->addWidget(settings);
    return column;
}

QWidget* middleColumn(Scene& scene, QWidget* progress, QWidget* runs) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(curvesOf(scene), ProjectPage::tr("&Curves"));
    tabs->addTab(progress, ProjectPage::tr("&Accuracy by labels"));
    tabs->addTab(runs, ProjectPage::tr("&Runs"));
    tabs->setObjectName("lowerTabs");
    QObject::connect(&scene, &Scene::projectReplaced, tabs,
                     [tabs, &scene] { tabs->setCurrentIndex(needsLabels(scene) ? 1 : 0); });
    tabs->setCornerWidget(CurvesPanel::makeKey());
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, [tabs, &scene](int tab) {
        tabs->cornerWidget()->setVisible(tab == 0);
        if (tab == 1)
            Q_EMIT scene.adviceWanted();
    });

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
    auto* routes = new QWidget;
    auto* stack = new QVBoxLayout(routes);
    stack->setContentsMargins(0, 4, 0, 0);
    for (int slot = 0; slot < Scene::routeSlots; ++slot)
        stack->addWidget(new RoutePanel(scene, slot), 1);
    auto* label = new LabelPanel(scene);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("sideTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(label, ProjectPage::tr("Lab&el"));
    tabs->addTab(routes, ProjectPage::tr("Rou&tes"));
    // Each comes forward when the map gives it something to show.
    QObject::connect(&scene, &Scene::projectReplaced, tabs,
                     [=, &scene] { tabs->setCurrentWidget(needsLabels(scene) ? label : routes); });
    QObject::connect(&scene, &Scene::routeChanged, tabs, [=] { tabs->setCurrentWidget(routes); });
    QObject::connect(&scene, &Scene::selectionChanged, tabs, [=, &scene] {
        if (!scene.selection().empty()) {
            tabs->setCurrentWidget(label);
            label->setFocus();
        }
    });
    QObject::connect(tabs, &QTabWidget::currentChanged, label, [label](int tab) {
        if (tab == 0)
            label->setFocus();
    });

    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(2, 6, 8, 2);
    layout->addWidget(new InspectPanel(scene));
    layout->addWidget(tabs, 1);
    return column;
}

} // namespace

ProjectPage::ProjectPage(Scene& scene, Workbench& workbench, QWidget* parent)
    : QSplitter(parent), m_scene(scene), m_workbench(workbench), m_settings(new SettingsPanel), m_runs(new RunsPanel) {
    addWidget(leftColumn(scene, m_settings));
    auto* progress = new ProgressPanel(scene);
    connect(progress, &ProgressPanel::bestWanted, this, [this] {
        if (m_isRunning)
            return;
        m_settings->setRequest({.preset = Preset::Best});
        Q_EMIT trainingWanted();
    });
    addWidget(middleColumn(scene, progress, m_runs));
    addWidget(rightColumn(scene));
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    const int line = fontMetrics().height();
    setSizes({18 * line, 1, 28 * line});
    connect(m_settings, &SettingsPanel::architectureChanged, this, &ProjectPage::settingsChanged);
    connect(&scene, &Scene::modelChanged, this, [this] { m_runs->setRuns(runTableOf(m_scene.project())); });
    connectWorkbench();
}

void ProjectPage::connectWorkbench() {
    connect(&m_scene, &Scene::editWanted, this,
            [this](const LabelEdit& step) { m_workbench.changeLabels(m_scene.project(), step); });
    connect(&m_scene, &Scene::adviceWanted, this, [this] { m_workbench.askForAdvice(); });
    connect(m_settings, &SettingsPanel::followingSet, this,
            [this](bool follows) { m_workbench.setFollowing(follows); });
    connect(m_settings, &SettingsPanel::orientationSet, this, [this](bool matters) {
        // The box shows what is stored, so it changes when the project has.
        m_settings->setOrientationMatters(!matters);
        m_workbench.changeOrigin(setOrientationMatters(matters));
    });
    connect(m_settings, &SettingsPanel::knobsTurned, this, [this](const Knobs& knobs) { m_workbench.setKnobs(knobs); });
    connect(m_runs, &RunsPanel::chosen, this, [this](std::int64_t run) {
        m_settings->followRun(m_scene.project().findRun(run));
        m_workbench.useRun(run);
    });
    connect(&m_scene, &Scene::projectReplaced, this, [this] {
        for (const QString& file : m_watcher.files())
            m_watcher.removePath(file);
        if (!m_scene.project().path.empty())
            m_watcher.addPath(QString::fromStdString(m_scene.project().path.string()));
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        if (QFile::exists(file) && !m_scene.project().path.empty())
            m_workbench.reread(m_scene.project());
    });
}

Trainee ProjectPage::trainee() {
    return {.hasModel = [this] { return m_scene.map() != nullptr; },
            .canContinue =
                [this] {
                    return m_scene.map() != nullptr &&
                           m_scene.project().model->checkpoint.architecture == m_settings->architecture();
                },
            .train =
                [this](bool restart) {
                    TrainRequest request = m_settings->request();
                    request.restart = restart;
                    m_workbench.train(request);
                },
            .setRunning =
                [this](bool running) {
                    m_isRunning = running;
                    m_settings->setRunning(running);
                    m_runs->setIdle(!running);
                }};
}

void ProjectPage::takeUp(const std::optional<TrainRequest>& firstRun) {
    const SampleSet& samples = *m_scene.project().samples;
    m_settings->setOrientationMatters(samples.hasVectors() ? std::nullopt
                                                           : std::optional(samples.sameness.orientationMatters));
    if (firstRun)
        m_settings->setRequest(*firstRun);
    else
        m_settings->followRun(m_scene.project().currentRun());
    QWidget* label = findChild<LabelPanel*>();
    (label->isVisible() ? label : findChild<MapView*>())->setFocus();
}

} // namespace fuzzyscope
