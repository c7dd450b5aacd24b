#include "ui/panels/regression/columns_panel.h"

#include "core/workflow/regression/new_regression.h"
#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include <QListWidget>
#include <QVBoxLayout>

namespace fuzzyscope {

namespace {

void listColumns(QListWidget& list, const Study& study) {
    for (const auto& [role, title] : {std::pair(ColumnRole::Target, ColumnsPanel::tr("Target")),
                                      {ColumnRole::Key, ColumnsPanel::tr("Key")},
                                      {ColumnRole::Group, ColumnsPanel::tr("Groups")},
                                      {ColumnRole::LeftOut, ColumnsPanel::tr("Left out")},
                                      {ColumnRole::Input, ColumnsPanel::tr("Inputs")}}) {
        const std::vector<int> columns = study.columnsFor(role);
        if (columns.empty())
            continue;
        auto* heading = new QListWidgetItem(title, &list);
        QFont font = list.font();
        font.setBold(true);
        heading->setFont(font);
        heading->setBackground(faintColour(list.palette()));
        font.setBold(false);
        font.setPointSizeF(0.85 * font.pointSizeF());
        for (const int column : columns) {
            const QString name = QString::fromStdString(study.table.columns[column].name);
            (new QListWidgetItem(name, &list))->setToolTip(plainTooltip(name));
            if (study.notes[column].empty())
                continue;
            auto* note = new QListWidgetItem(QString::fromStdString(study.notes[column]), &list);
            note->setFont(font);
            note->setForeground(quietColour(list.palette()));
        }
    }
}

} // namespace

ColumnsPanel::ColumnsPanel(const RegressionScene& scene, QWidget* parent) : QWidget(parent) {
    auto* list = new QListWidget;
    list->setObjectName("columns");
    list->setAccessibleName(tr("Columns"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setWordWrap(true);
    list->setSpacing(1);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setResizeMode(QListView::Adjust);
    QLabel* rows = hintLabel({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("Columns")));
    column->addWidget(list, 1);
    column->addWidget(rows);
    connect(&scene, &RegressionScene::projectReplaced, this, [=, &scene] {
        list->clear();
        if (!scene.isOpen())
            return;
        listColumns(*list, scene.study());
        rows->setText(QString::fromStdString(describeRows(scene.study())));
    });
}

} // namespace fuzzyscope
