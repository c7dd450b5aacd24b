#include "ui/panels/regression/compare_panel.h"

#include "core/workflow/regression/comparison_table.h"
#include "ui/models/run_tables.h"
#include "ui/panels/runs_panel.h"
#include "ui/panels/widgets.h"
#include "ui/plots/regression/comparison_chart.h"
#include <QHeaderView>
#include <QPushButton>
#include <QStackedLayout>
#include <QTableView>
#include <QVBoxLayout>

namespace fuzzyscope {

ComparePanel::ComparePanel(RegressionScene& scene, QWidget* parent)
    : QWidget(parent),
      m_table(new RunsPanel(tr("Select a model to keep it. If the one in use is among these, it is bold."),
                            tr("&Keep this model"))) {
    setObjectName("comparison");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* start = new QPushButton(tr("Compare models"));
    start->setObjectName("startComparison");
    m_start = start;
    QLabel* invitation = hintLabel(tr("Train the four injections, the generator alone, the paper's DNN, boosted trees "
                                      "and a linear model,\neach with several seeds, and see which to trust."));
    invitation->setAlignment(Qt::AlignCenter);
    auto* empty = new QWidget;
    auto* middle = new QVBoxLayout(empty);
    middle->addStretch();
    middle->addWidget(invitation);
    middle->addWidget(start, 0, Qt::AlignCenter);
    middle->addStretch();

    QLabel* verdict = plainLabel();
    verdict->setObjectName("verdict");
    verdict->setWordWrap(true);
    QLabel* caption = hintLabel({});
    auto* chart = new ComparisonChart(scene);
    auto* measure = new QComboBox;
    measure->setObjectName("comparedMeasure");
    measure->setAccessibleName(tr("The figure to plot"));
    for (const TrialMeasure& own : trialMeasures())
        measure->addItem(own.name);
    measure->setCurrentIndex(chart->measure());
    QTableView& table = m_table->table();
    QFont small = font();
    small.setPointSizeF(0.9 * small.pointSizeF());
    table.setFont(small);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->addWidget(verdict);
    column->addWidget(caption);
    column->addWidget(m_table);
    auto* plotRow = new QHBoxLayout;
    plotRow->addWidget(chart, 1);
    plotRow->addWidget(measure, 0, Qt::AlignTop);
    column->addLayout(plotRow, 1);

    auto* stack = new QStackedLayout(this);
    stack->addWidget(empty);
    stack->addWidget(results);
    connect(start, &QPushButton::clicked, this, &ComparePanel::compareWanted);
    connect(m_table, &RunsPanel::chosen, this, &ComparePanel::chosen);
    connect(measure, &QComboBox::currentIndexChanged, chart, &ComparisonChart::setMeasure);
    connect(&scene, &RegressionScene::modelChanged, this, [=, this, &scene] {
        const Comparison& comparison = scene.project().comparison;
        stack->setCurrentIndex(comparison.empty() ? 0 : 1);
        m_table->setRuns(comparisonTableOf(scene.project()));
        if (comparison.empty())
            return;
        verdict->setText(QString::fromStdString(verdictOf(comparison)));
        caption->setText(QString::fromStdString(comparisonCaption(comparison)));
        // The winner is ready to be kept with one click.
        if (!m_table->table().selectionModel()->hasSelection() && comparison[0].run != scene.project().runInUse)
            m_table->table().selectRow(0);
    });
}

void ComparePanel::setIdle(bool idle) {
    m_table->setIdle(idle);
    m_start->setEnabled(idle);
    m_start->setText(idle ? tr("Compare models") : tr("Training…"));
}

} // namespace fuzzyscope
