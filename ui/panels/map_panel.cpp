#include "ui/panels/map_panel.h"

#include "ui/panels/widgets.h"
#include "ui/plots/map_view.h"

#include <QAction>
#include <QActionGroup>
#include <QGridLayout>
#include <QToolButton>

namespace fuzzyscope {

MapPanel::MapPanel(Scene& scene, QWidget* parent) : QWidget(parent) {
    auto* map = new MapView(scene);
    QLabel* hint = hintLabel(tr("Answer some hints, or press Train, to make the map."));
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
        return action;
    };

    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->setAccessibleName(tr("What the colours show"));
    colouring->addItems({tr("All labels"), tr("Given labels"), tr("Predictions")});
    colouring->setToolTip(tr("What the colours show: given and spread labels, given ones only, or the model's output"));
    connect(colouring, &QComboBox::currentIndexChanged, &scene,
            [&scene](int index) { scene.setColouring(static_cast<Colouring>(index)); });
    row->addWidget(colouring);
    row->addSpacing(6);
    auto* tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addTool = [&](const char* name, const QString& text, const QString& meaning, const char* keys,
                             MapTool tool) {
        QAction* action = add(name, text, meaning, {QKeySequence(keys)}, [map, tools, tool] {
            map->setTool(tools->checkedAction() == nullptr ? MapTool::Pan : tool);
        });
        action->setCheckable(true);
        tools->addAction(action);
    };
    addTool("lasso", tr("Lasso"), tr("Drag around samples to select them. So does Ctrl and a drag"), "Ctrl+L",
            MapTool::Lasso);
    addTool("box", tr("Box"), tr("Drag a box over samples to select them"), "Ctrl+B", MapTool::Box);
    row->addSpacing(6);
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
