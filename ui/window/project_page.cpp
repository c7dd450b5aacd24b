#include "ui/window/project_page.h"

#include "ui/panels/confusion_panel.h"
#include "ui/panels/inspect_panel.h"
#include "ui/panels/label_panel.h"
#include "ui/panels/map_panel.h"
#include "ui/panels/model_curves.h"
#include "ui/panels/progress_panel.h"
#include "ui/panels/terms_panel.h"
#include "ui/panels/widgets.h"

#include "ui/models/run_tables.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/settings_panel.h"
#include "ui/plots/map_view.h"
#include "ui/window/side_tabs.h"
#include <QBoxLayout>
#include <QFile>
#include <QLabel>
#include <QTabBar>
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

} // namespace

ProjectPage::ProjectPage(Scene& scene, Workbench& workbench, QWidget* parent)
    : QSplitter(parent), m_scene(scene), m_workbench(workbench), m_rival(scene), m_settings(new SettingsPanel),
      m_runs(new RunsPanel) {
    setObjectName("images");
    addWidget(leftColumn(scene, m_settings));
    auto* progress = new ProgressPanel(scene);
    connect(progress, &ProgressPanel::bestWanted, this, [this] {
        if (m_isRunning)
            return;
        m_settings->setRequest({.preset = Preset::Best});
        Q_EMIT trainingWanted();
    });
    addWidget(middleColumn(progress));
    addWidget(rightColumn());
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    const int line = fontMetrics().height();
    setSizes({16 * line, 1, 29 * line});
    connect(m_settings, &SettingsPanel::architectureChanged, this, &ProjectPage::settingsChanged);
    connect(&scene, &Scene::modelChanged, this, [this] { m_runs->setRuns(runTableOf(m_scene.project())); });
    connectWorkbench();
}

ProjectPage::~ProjectPage() {
    while (count() > 0)
        delete widget(0);
}

QWidget* ProjectPage::middleColumn(QWidget* progress) {
    auto* confusion = new ConfusionPanel(m_scene);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("lowerTabs");
    tabs->setDocumentMode(true);
    addExplainedTab(
        *tabs, curvesOf(m_scene, m_rival.scene()), tr("&Curves"),
        tr("The losses over the epochs, which are passes over the samples. Held-out samples are not trained on."));
    addExplainedTab(*tabs, progress, tr("&Accuracy by labels"),
                    tr("What each round of answers has gained, and when to stop."));
    addExplainedTab(*tabs, confusion, tr("Confusion"), tr("The given classes against the model's predictions."));
    addExplainedTab(*tabs, m_runs, tr("&Runs"), tr("Every training run, each with the model that it left."));
    QLabel* key = CurvesPanel::makeKey();
    tabs->setCornerWidget(key);

    auto* column = new QSplitter(Qt::Vertical);
    column->setObjectName("mapColumn");
    column->setContentsMargins(0, 6, 0, 2);
    column->addWidget(new MapPanel(m_scene, m_rival));
    column->addWidget(tabs);
    column->setCollapsible(0, false);
    column->setStretchFactor(0, 1);
    column->setSizes({1, 11 * fontMetrics().height()});

    connect(&m_scene, &Scene::projectReplaced, tabs,
            [this, tabs] { tabs->setCurrentIndex(needsLabels(m_scene) ? 1 : 0); });
    connect(tabs, &QTabWidget::currentChanged, tabs, [=, this, usualHeight = 0](int tab) mutable {
        key->setVisible(tab == 0);
        if (tab == 1)
            Q_EMIT m_scene.adviceWanted();
        // The matrix borrows room from the map while it is in view.
        int height = std::exchange(usualHeight, 0);
        if (tabs->currentWidget() == confusion) {
            usualHeight = tabs->height();
            height = std::max(std::min(confusion->wholeHeight() + tabs->tabBar()->height(), column->height() / 2),
                              usualHeight);
        }
        if (height > 0)
            column->setSizes({column->height() - height, height});
    });
    m_runs->offerComparing();
    connect(m_runs, &RunsPanel::compared, &m_rival, &RivalRun::compareWith);
    connect(&m_rival, &RivalRun::changed, tabs, [=, this] {
        key->setText(CurvesPanel::keyText(rivalName(m_rival.scene())));
        if (m_rival.isShown())
            tabs->setCurrentIndex(0);
    });
    return column;
}

QWidget* ProjectPage::rightColumn() {
    auto* inspector = new InspectPanel(m_scene);
    auto* tabs = new SideTabs(m_scene, *inspector);
    connect(tabs, &SideTabs::stripWanted, this, &ProjectPage::stripWanted);
    connect(tabs, &SideTabs::framesWanted, this, &ProjectPage::framesWanted);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(2, 6, 8, 2);
    layout->setSpacing(3);
    layout->addWidget(inspector);
    layout->addWidget(tabs, 1);
    return column;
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
