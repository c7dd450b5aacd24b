#include "ui/window/regression_page.h"

#include "ui/models/run_tables.h"
#include "ui/panels/model_curves.h"
#include "ui/panels/regression/columns_panel.h"
#include "ui/panels/regression/compare_panel.h"
#include "ui/panels/regression/fit_panel.h"
#include "ui/panels/regression/fit_settings_panel.h"
#include "ui/panels/regression/head_panel.h"
#include "ui/panels/regression/row_panel.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/widgets.h"
#include "ui/plots/regression/importance_chart.h"
#include <QHeaderView>
#include <QTableView>
#include <QVBoxLayout>

namespace fuzzyscope {

namespace {

QWidget* stacked(std::initializer_list<std::pair<QWidget*, int>> widgets, QMargins margins) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(margins);
    for (const auto& [widget, stretch] : widgets)
        layout->addWidget(widget, stretch);
    return column;
}

} // namespace

RegressionPage::RegressionPage(RegressionScene& scene, Workbench& workbench, QWidget* parent)
    : QSplitter(parent), m_scene(scene), m_workbench(workbench), m_settings(new FitSettingsPanel),
      m_comparison(new ComparePanel(scene)), m_runs(new RunsPanel), m_views(new QTabWidget) {
    setObjectName("regression");
    QLabel* importance = headingLabel(tr("Which inputs matter"));
    importance->setToolTip(
        tr("How much worse the model does on the test rows when an input is shuffled. Click one to draw along it."));
    QWidget* right =
        stacked({{new RowPanel(scene), 5}, {importance, 0}, {new ImportanceChart(scene), 2}}, {2, 6, 8, 2});
    addWidget(stacked({{new ColumnsPanel(scene), 1}, {m_settings, 0}}, {8, 6, 2, 2}));
    addWidget(middleColumn());
    addWidget(right);
    setCollapsible(1, false);
    setStretchFactor(1, 1);
    const int line = fontMetrics().height();
    setSizes({14 * line, 1, 21 * line});

    // A comparison is about no single row or run, and its table needs the room.
    connect(m_views, &QTabWidget::currentChanged, this, [this, right] {
        const bool isOneModel = m_views->currentWidget() != m_comparison;
        right->setVisible(isOneModel);
        findChild<QWidget*>("fitTabs")->setVisible(isOneModel);
    });
    connect(m_settings, &FitSettingsPanel::kindChanged, this, &RegressionPage::settingsChanged);
    connect(m_comparison, &ComparePanel::compareWanted, this, &RegressionPage::compareWanted);
    const auto useRun = [this](std::int64_t run) { m_workbench.useRun(run); };
    connect(m_comparison, &ComparePanel::chosen, this, useRun);
    connect(m_runs, &RunsPanel::chosen, this, useRun);
    connect(&scene, &RegressionScene::projectReplaced, this, [this] {
        m_views->setCurrentIndex(0);
        m_settings->setKind({});
        m_followedRun = 0;
    });
    connect(&scene, &RegressionScene::modelChanged, this, [this] {
        const RegressionState& project = m_scene.project();
        m_runs->setRuns(runTableOf(project));
        if (std::exchange(m_followedRun, project.runInUse) != project.runInUse && project.currentRun() != nullptr)
            m_settings->setKind(project.currentRun()->options.kind);
    });
}

QWidget* RegressionPage::middleColumn() {
    m_views->setObjectName("views");
    m_views->setDocumentMode(true);
    addExplainedTab(*m_views, new FitPanel(m_scene), tr("&Fit"),
                    tr("How well the model does on the test rows, which it never trained on."));
    addExplainedTab(*m_views, new HeadPanel(m_scene), tr("Fuzzy &head"),
                    tr("The networks' last step for the chosen row: truth values from 0 to 1, joined by fuzzy logic."));
    addExplainedTab(*m_views, m_comparison, tr("C&omparison"),
                    tr("The fuzzy GAN against plainer models, on the same rows."));

    m_runs->setObjectName("fitRuns");
    m_runs->table().horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_runs->table().horizontalHeader()->setStretchLastSection(true);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("fitTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(curvesOf(m_scene), tr("&Curves"));
    tabs->addTab(m_runs, tr("&Runs"));
    tabs->setCornerWidget(CurvesPanel::makeKey());
    connect(tabs, &QTabWidget::currentChanged, tabs, [tabs](int tab) { tabs->cornerWidget()->setVisible(tab == 0); });

    auto* column = new QSplitter(Qt::Vertical);
    column->setObjectName("fitColumn");
    column->setContentsMargins(0, 6, 0, 2);
    column->addWidget(m_views);
    column->addWidget(tabs);
    column->setCollapsible(0, false);
    column->setStretchFactor(0, 1);
    column->setSizes({1, 10 * fontMetrics().height()});
    return column;
}

QWidget& RegressionPage::figure() const {
    return *m_views->currentWidget();
}

Trainee RegressionPage::trainee() {
    const auto hasModel = [this] { return m_scene.project().model != nullptr; };
    return {.hasModel = hasModel,
            .canContinue =
                [=, this] {
                    return hasModel() && m_settings->kind().canGoOn() &&
                           m_settings->kind() == m_scene.project().regressor().kind;
                },
            .train =
                [this](bool restart) {
                    RegressionRequest request = m_settings->request();
                    request.restart = restart;
                    if (m_views->currentWidget() == m_comparison)
                        m_views->setCurrentIndex(0);
                    m_workbench.train(request);
                },
            .compare =
                [this] {
                    m_views->setCurrentWidget(m_comparison);
                    m_workbench.compare(m_settings->request(), m_settings->seeds());
                },
            .setRunning =
                [this](bool running) {
                    m_settings->setEnabled(!running);
                    m_runs->setIdle(!running);
                    m_comparison->setIdle(!running);
                }};
}

} // namespace fuzzyscope
