#include "ui/panels/plane_dialog.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace fuzzyscope {

PlaneDialog::PlaneDialog(Scene& scene, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The map's plane"));
    const TermLayer& layer = scene.map()->terms;
    QSpinBox* across = wholeNumberBox("xAxis", 1, layer.dimensions());
    QSpinBox* up = wholeNumberBox("yAxis", 1, layer.dimensions());
    across->setValue(scene.plane().x + 1);
    up->setValue(scene.plane().y + 1);
    auto* terms = new QListWidget;
    terms->setObjectName("separated");
    for (const int term : inReadingOrder(scene.vocabulary(), scene.vocabulary().termsInUse())) {
        if (!layer.has(term))
            continue;
        auto* item = new QListWidgetItem(termName(scene.vocabulary(), term), terms);
        item->setData(Qt::UserRole, term);
        item->setCheckState(std::ranges::count(scene.plane().separated, term) > 0 ? Qt::Checked : Qt::Unchecked);
    }

    auto* form = new QFormLayout(this);
    const QString usual = tr("Choose two axes, or tick two or more terms for the plane that sets them furthest apart.");
    QLabel* hint = hintLabel(usual);
    form->addRow(hint);
    addField(*form, tr("&Across"), across, tr("The latent dimension from left to right."));
    addField(*form, tr("&Up"), up, tr("The latent dimension from bottom to top."));
    addField(*form, tr("&Separate"), terms, tr("Fisher's discriminant plane of these terms."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false); // Enter only confirms a number.
    form->addRow(buttons);

    const auto apply = [=, &scene] {
        Plane plane;
        for (int row = 0; row < terms->count(); ++row)
            if (terms->item(row)->checkState() == Qt::Checked)
                plane.separated.push_back(terms->item(row)->data(Qt::UserRole).toInt());
        const bool byAxes = plane.separated.size() < 2;
        across->setEnabled(byAxes);
        up->setEnabled(byAxes);
        hint->setText(byAxes && across->value() == up->value() ? tr("The two axes must differ.") : usual);
        if (!byAxes || across->value() != up->value())
            scene.setPlane(byAxes ? Plane{across->value() - 1, up->value() - 1} : plane);
    };
    apply();
    connect(across, &QSpinBox::valueChanged, this, apply);
    connect(up, &QSpinBox::valueChanged, this, apply);
    connect(terms, &QListWidget::itemChanged, this, apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(&scene, &Scene::architectureChanged, this, &QDialog::close);
}

} // namespace fuzzyscope
