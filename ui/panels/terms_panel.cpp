#include "ui/panels/terms_panel.h"

#include "ui/models/term_model.h"
#include "ui/panels/widgets.h"

#include <QHeaderView>
#include <QTreeView>
#include <QVBoxLayout>

namespace fuzzyscope {

TermsPanel::TermsPanel(Scene& scene, QWidget* parent) : QWidget(parent) {
    auto* model = new TermModel(scene, this);
    auto* tree = new QTreeView;
    tree->setObjectName("terms");
    tree->setAccessibleName(tr("Terms"));
    tree->setToolTip(tr("A term is a fuzzy set on the map. Untick one to hide its contours and its samples."));
    tree->setModel(model);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setIndentation(14);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(TermModel::NameColumn, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(TermModel::CountColumn, QHeaderView::ResizeToContents);
    QLabel* hint =
        hintLabel(tr("There are no labels yet. Import some, or train without them to see a plain VAE's map."));
    connect(model, &TermModel::modelReset, this, [tree, hint, &scene] {
        tree->expandAll();
        hint->setVisible(scene.vocabulary().terms.empty());
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(tr("Terms")));
    layout->addWidget(hint);
    layout->addWidget(tree);
}

} // namespace fuzzyscope
