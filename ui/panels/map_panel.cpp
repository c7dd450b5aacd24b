#include "ui/panels/map_panel.h"

#include "ui/panels/widgets.h"
#include "ui/plots/map_view.h"

#include <QAction>
#include <QGridLayout>
#include <QToolButton>

namespace fuzzyscope {

MapPanel::MapPanel(Scene& scene, QWidget* parent) : QWidget(parent) {
    auto* map = new MapView(scene);
    QLabel* hint = hintLabel(tr("Press Train to make the map."));
    hint->setAlignment(Qt::AlignCenter);

    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(6, 6, 6, 6);
    row->setSpacing(2);
    const auto add = [&](const char* name, const QString& text, const QString& meaning, const QList<QKeySequence>& keys,
                         const std::function<void()>& act) {
        auto* action = new QAction(text, this);
        action->setShortcuts(keys);
        action->setToolTip(tr("%1 (%2)").arg(meaning, keys[0].toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, act);
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setDefaultAction(action);
        button->setAccessibleName(meaning);
        button->setMinimumWidth(button->sizeHint().height());
        row->addWidget(button);
    };
    add("zoomIn", "+", tr("Zoom in"), {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")}, [map] { map->zoom(1.5); });
    add("zoomOut", "−", tr("Zoom out"), {QKeySequence("Ctrl+-")}, [map] { map->zoom(1 / 1.5); });
    add("showAll", tr("Fit"), tr("Show the whole map"), {QKeySequence("Ctrl+0")}, [map] { map->showAll(); });

    auto* stack = new QGridLayout(this);
    stack->setContentsMargins({});
    stack->addWidget(map, 0, 0);
    stack->addWidget(hint, 0, 0);
    stack->addWidget(buttons, 0, 0, Qt::AlignTop | Qt::AlignRight);
    connect(&scene, &Scene::modelChanged, this, [hint, buttons, &scene] {
        hint->setVisible(scene.map() == nullptr);
        buttons->setVisible(scene.map() != nullptr);
    });
    // So that Escape reaches the map.
    connect(&scene, &Scene::pickingChanged, map, qOverload<>(&QWidget::setFocus));
}

} // namespace fuzzyscope
