#include "ui/panels/replay_bar.h"

#include "ui/panels/scrubber.h"
#include "ui/panels/widgets.h"
#include <QHBoxLayout>
#include <QSlider>

namespace fuzzyscope {

ReplayBar::ReplayBar(Scene& scene, QWidget* parent) : QWidget(parent) {
    constexpr int stepsPerFrame = 8;
    auto* scrubber = new Scrubber("replay", tr("Replay how the map formed"), 33);
    QSlider* slider = &scrubber->slider();
    slider->setPageStep(stepsPerFrame);
    QLabel* when = plainLabel();
    when->setObjectName("moment");
    when->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Epoch %1, %L2 samples").arg("0.00").arg(4000)));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(scrubber, 1);
    row->addWidget(when);

    connect(slider, &QSlider::valueChanged, this, [=, &scene](int step) {
        scene.setMoment(step == slider->maximum() ? std::nullopt : std::optional(1.0 * step / stepsPerFrame));
    });
    connect(&scene, &Scene::drawnMapChanged, this, [=, this, &scene] {
        const Replay replay = scene.map() == nullptr ? Replay() : scene.project().model->replay;
        const int last = std::max(replay.frameCount() - 1, 0);
        setEnabled(last > 0);
        if (const std::optional<double> moment = scene.moment())
            return when->setText(tr("Epoch %1, %L2 samples")
                                     .arg(replay.epochAt(*moment), 0, 'f', 2)
                                     .arg(replay.frame(static_cast<int>(*moment)).spots.rows));
        const QSignalBlocker notTheUsersDoing(slider);
        scrubber->pause();
        slider->setRange(0, last * stepsPerFrame);
        slider->setValue(slider->maximum());
        when->setText(last > 0 ? tr("The present map") : tr("Nothing to replay yet"));
    });
}

} // namespace fuzzyscope
