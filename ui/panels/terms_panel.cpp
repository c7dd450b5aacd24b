#include "ui/panels/terms_panel.h"

#include "ui/models/term_model.h"
#include "ui/panels/term_menu.h"
#include "ui/panels/widgets.h"

#include <QHeaderView>
#include <QMenu>
#include <QTreeView>
#include <QVBoxLayout>

namespace fuzzyscope {

TermsPanel::TermsPanel(Scene& scene, QWidget* parent) : QWidget(parent) {
    auto* model = new TermModel(scene, this);
    auto* tree = new QTreeView;
    tree->setObjectName("terms");
    tree->setAccessibleName(tr("Terms"));
    explain(*tree, tr("A term is a class or a tag, learnt as a soft-edged region of the map. Given counts the samples "
                      "that you labelled with it, and spread those that took it from similar ones. Untick one to hide "
                      "it, and right-click to change it."));
    tree->setModel(model);
    tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    tree->setExpandsOnDoubleClick(false);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    tree->setRootIsDecorated(false);
    tree->setIndentation(14);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(TermModel::NameColumn, QHeaderView::Stretch);
    for (const int column : {TermModel::GivenColumn, TermModel::SpreadColumn})
        tree->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);

    QLabel* hint = hintLabel(
        tr("There are no classes yet. They appear here as you answer the hints on the right, or import labels."));
    connect(model, &TermModel::modelReset, this, [tree, hint, &scene] {
        tree->expandAll();
        tree->setColumnHidden(TermModel::SpreadColumn, scene.labels().classlessCount() == 0);
        hint->setVisible(scene.vocabulary().termsInUse().empty());
    });

    QToolButton* add = menuButton("newTerm", tr("New"), tr("Add a class, a term or a group"),
                                  [&scene](QMenu& menu) { addNewActions(menu, scene); });
    QToolButton* edit = menuButton(
        "editTerm", tr("Edit"), tr("Change the highlighted term or group"), [tree, model, &scene](QMenu& menu) {
            const QModelIndex row = tree->currentIndex().siblingAtColumn(TermModel::NameColumn);
            const std::optional<int> group = model->groupAt(row);
            if (!group)
                return menu.addAction(tr("Click a term first"))->setEnabled(false);
            menu.addAction(tr("&Rename\tF2"), tree, [tree, index = QPersistentModelIndex(row)] { tree->edit(index); });
            addEditActions(menu, scene, *group, model->termAt(row));
        });
    connect(tree, &QWidget::customContextMenuRequested, this,
            [tree, edit](QPoint at) { edit->menu()->popup(tree->viewport()->mapToGlobal(at)); });

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(headingLabel(tr("Terms")), 1);
    top->addWidget(add);
    top->addWidget(edit);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(hint);
    layout->addWidget(tree);
}

} // namespace fuzzyscope
