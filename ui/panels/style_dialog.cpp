#include "ui/panels/style_dialog.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>

namespace fuzzyscope {

StyleDialog::StyleDialog(Scene& scene, int slot, QWidget* parent) : QDialog(parent) {
    constexpr float stepsPerUnit = 20;
    constexpr int furthest = 60;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Route %1: style").arg(routeName(slot)));
    RoutesInView& routes = scene.routes();
    const int count = scene.map()->positions.columns - firstStyleAxis(*scene.map());
    auto* sheet = new QWidget;
    auto* form = new QFormLayout(sheet);
    std::vector<QSlider*> sliders;
    for (int axis = 0; axis < count; ++axis) {
        QSlider* slider = sliders.emplace_back(new QSlider(Qt::Horizontal));
        slider->setRange(-furthest, furthest);
        slider->setTickInterval(furthest);
        slider->setTickPosition(QSlider::TicksBelow);
        slider->setMinimumWidth(14 * fontMetrics().height());
        form->addRow(tr("Style %1").arg(axis + 1), slider);
        connect(slider, &QSlider::valueChanged, this, [=, &routes](int steps) {
            Route route = routes.at(slot);
            route.style.resize(count);
            route.style[axis] = static_cast<float>(steps) / stepsPerUnit;
            routes.set(slot, std::move(route));
        });
    }
    const auto follow = [=, &routes] {
        std::vector<float> style = routes.at(slot).style;
        style.resize(count);
        for (int axis = 0; axis < count; ++axis) {
            const QSignalBlocker notTheUsersDoing(sliders[axis]);
            sliders[axis]->setValue(static_cast<int>(std::lround(style[axis] * stepsPerUnit)));
        }
    };
    follow();

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(sheet);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Reset | QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(hintLabel(
        tr("The dimensions that the terms do not read. The middle is the style of the samples along the way.")));
    column->addWidget(scroller);
    column->addWidget(buttons);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [=, &routes] {
        routes.set(slot, {routes.at(slot).waypoints, routes.at(slot).guide});
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(&routes, &RoutesInView::changed, this, follow);
    connect(&scene, &Scene::architectureChanged, this, &QDialog::close);
}

} // namespace fuzzyscope
