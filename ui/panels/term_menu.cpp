#include "ui/panels/term_menu.h"

#include "core/workflow/term_edits.h"
#include "ui/models/look.h"

#include "ui/panels/widgets.h"
#include <QColorDialog>
#include <QMenu>

namespace fuzzyscope {
namespace {

void addNaming(QMenu& menu, Scene& scene, const QString& text,
               const std::function<LabelEdit(const std::string&)>& make) {
    menu.addAction(text + "…", &scene, [&scene, make, parent = menu.parentWidget()] {
        const QDialog* dialog = askForName(
            parent, QMenu::tr("Name"), [&scene, make](const QString& name) { scene.edit(make(name.toStdString())); });
        QObject::connect(&scene, &Scene::projectReplaced, dialog, &QDialog::reject);
    });
}

void addColouring(QMenu& menu, Scene& scene, int term) {
    menu.addAction(QMenu::tr("&Colour…"), &scene, [&scene, term, parent = menu.parentWidget()] {
        auto* dialog = new QColorDialog(termColour(scene.vocabulary(), term, parent->palette()), parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, &scene, [&scene, term](const QColor& colour) {
            scene.edit(recolourTerm(term, static_cast<int>(colour.rgb() & RGB_MASK)));
        });
        QObject::connect(&scene, &Scene::projectReplaced, dialog, &QDialog::reject);
        dialog->open();
    });
}

} // namespace

void addEditActions(QMenu& menu, Scene& scene, int group, int term) {
    const Vocabulary& vocabulary = scene.vocabulary();
    if (term == noTerm) {
        menu.addAction(QMenu::tr("&Delete the group"), &scene, [&scene, group] { scene.edit(deleteGroup(group)); })
            ->setEnabled(group != 0);
        return;
    }
    addColouring(menu, scene, term);
    if (vocabulary.terms[term].pin)
        menu.addAction(QMenu::tr("Un&pin"), &scene, [&scene, term] { scene.edit(pinTerm(term, std::nullopt)); });
    else if (scene.map() != nullptr && scene.map()->terms.has(term))
        menu.addAction(QMenu::tr("&Pin where it is"), &scene,
                       [&scene, term, pin = Pin{scene.project().model->map.terms.contour(term, Pin::level)}] {
                           scene.edit(pinTerm(term, pin));
                       });
    QMenu* merge = menu.addMenu(QMenu::tr("&Merge into"));
    QMenu* implies = menu.addMenu(QMenu::tr("&Implies"));
    for (const int other : inReadingOrder(vocabulary, vocabulary.termsInUse())) {
        const Term& target = vocabulary.terms[other];
        if (target.group == group && other != term)
            merge->addAction(menuText(target.name), &scene,
                             [&scene, term, other] { scene.edit(mergeTerm(term, other)); });
        if (target.group == 0 || group != 0)
            continue;
        QAction* action = implies->addAction(menuText(vocabulary.groups[target.group].name + ": " + target.name));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(vocabulary.terms[term].implies, other) > 0);
        QObject::connect(action, &QAction::triggered, &scene,
                         [&scene, term, other](bool holds) { scene.edit(setImplication(term, other, holds)); });
    }
    for (QMenu* submenu : {merge, implies}) {
        submenu->setEnabled(!submenu->isEmpty());
        if (submenu->actions().size() > 20)
            submenu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    }
    menu.addAction(QMenu::tr("&Delete"), &scene, [&scene, term] { scene.edit(deleteTerm(term)); });
}

void addNewActions(QMenu& menu, Scene& scene) {
    const std::vector<Group>& groups = scene.vocabulary().groups;
    addNaming(menu, scene, QMenu::tr("Class"), [](const std::string& name) { return addTerm(name, 0); });
    for (int group = 1; group < countOf(groups); ++group)
        if (!groups[group].deleted)
            addNaming(menu, scene, QMenu::tr("Term of %1").arg(menuText(groups[group].name)),
                      [group](const std::string& name) { return addTerm(name, group); });
    menu.addSeparator();
    addNaming(menu, scene, QMenu::tr("Exclusive group"), [](const std::string& name) { return addGroup(name, true); });
    addNaming(menu, scene, QMenu::tr("Group of independent tags"),
              [](const std::string& name) { return addGroup(name, false); });
}

} // namespace fuzzyscope
