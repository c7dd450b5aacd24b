#include "ui/panels/runs_panel.h"

#include "ui/models/run_model.h"
#include "ui/panels/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace fuzzyscope {

RunsPanel::RunsPanel(const Scene& scene, QWidget* parent)
    : QWidget(parent), m_scene(scene), m_table(new QTableView), m_use(new QPushButton(tr("&Use this run"))) {
    m_table->setObjectName("runs");
    m_table->setAccessibleName(tr("Runs"));
    m_table->setModel(new RunModel(scene, m_table));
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
    grid->addWidget(hintLabel(tr("Every run keeps its model. Select one to go back to it.")), 1, 0);
    grid->addWidget(m_use, 1, 1);
    grid->setColumnStretch(0, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsPanel::updateButton);
    connect(m_use, &QPushButton::clicked, this, [this] { Q_EMIT chosen(choosableRun()); });
}

void RunsPanel::setIdle(bool idle) {
    m_idle = idle;
    updateButton();
}

std::int64_t RunsPanel::choosableRun() const {
    const std::int64_t run = m_table->selectionModel()->selectedRows().value(0).data(RunModel::idRole).toLongLong();
    return m_idle && run != m_scene.project().runInUse ? run : 0;
}

void RunsPanel::updateButton() {
    m_use->setEnabled(choosableRun() != 0);
}

} // namespace fuzzyscope
