#include "ui/panels/runs_panel.h"

#include "ui/models/run_model.h"
#include "ui/panels/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace fuzzyscope {

RunsPanel::RunsPanel(const QString& hint, const QString& action)
    : m_model(new RunModel(this)), m_table(new QTableView), m_use(new QPushButton(action)) {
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

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_table, 0, 0, 1, 2);
    grid->addWidget(hintLabel(hint), 1, 0);
    grid->addWidget(m_use, 1, 1);
    grid->setColumnStretch(0, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPanel::updateButton);
    connect(m_use, &QPushButton::clicked, this, [this] { Q_EMIT chosen(choosableRun()); });
}

void RunsPanel::setRuns(RunTable runs) {
    m_model->setTable(std::move(runs));
    updateButton();
}

void RunsPanel::setIdle(bool idle) {
    m_idle = idle;
    updateButton();
}

std::int64_t RunsPanel::choosableRun() const {
    const std::int64_t run = m_table->selectionModel()->selectedRows().value(0).data(RunModel::idRole).toLongLong();
    return m_idle && run != m_model->table().inUse ? run : 0;
}

void RunsPanel::updateButton() {
    m_use->setEnabled(choosableRun() != 0);
}

} // namespace fuzzyscope
