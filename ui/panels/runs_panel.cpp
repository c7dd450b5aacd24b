#include "ui/panels/runs_panel.h"

#include "ui/models/run_model.h"
#include "ui/panels/widgets.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace fuzzyscope {

RunsPanel::RunsPanel(const QString& hint, const QString& action)
    : m_model(new RunModel(this)), m_table(new QTableView), m_use(new QPushButton(action)),
      m_copy(new QPushButton(tr("Copy command"))), m_compare(new QPushButton(tr("Compare"))) {
    m_table->setObjectName("runs");
    m_table->setAccessibleName(tr("Runs"));
    m_table->setModel(m_model);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_use->setObjectName("useRun");

    m_copy->setObjectName("copyCommand");
    m_copy->setToolTip(tr("Copy the command that repeats this run"));
    m_compare->setObjectName("compareRun");
    m_compare->setToolTip(tr("Show this run's map and curves beside those of the run in use"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_table, 0, 0, 1, 4);
    grid->addWidget(hintLabel(hint), 1, 0);
    for (int column = 1; QPushButton * button : {m_compare, m_copy, m_use})
        grid->addWidget(button, 1, column++);
    grid->setColumnStretch(0, 1);
    m_compare->hide();

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPanel::updateButtons);
    connect(m_use, &QPushButton::clicked, this, [this] { Q_EMIT chosen(selectedRun()); });
    connect(m_compare, &QPushButton::clicked, this, [this] { Q_EMIT compared(selectedRun()); });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_model->table().commands.value(selectedRun())); });
}

void RunsPanel::offerComparing() {
    m_compare->show();
}

void RunsPanel::setRuns(RunTable runs) {
    m_model->setTable(std::move(runs));
    updateButtons();
}

void RunsPanel::setIdle(bool idle) {
    m_idle = idle;
    updateButtons();
}

qlonglong RunsPanel::selectedRun() const {
    return m_table->selectionModel()->selectedRows().value(0).data(RunModel::idRole).toLongLong();
}

void RunsPanel::updateButtons() {
    const bool isAnother = selectedRun() != 0 && selectedRun() != m_model->table().inUse;
    m_use->setEnabled(m_idle && isAnother);
    m_compare->setEnabled(isAnother);
    m_copy->setEnabled(m_model->table().commands.contains(selectedRun()));
}

} // namespace fuzzyscope
