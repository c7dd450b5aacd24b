#include "ui/panels/model_curves.h"

namespace fuzzyscope {

namespace {

std::vector<CurvePair> pairsOf(const Scene& scene) {
    std::vector<CurvePair> curves(5);
    const std::shared_ptr<const Model>& model = scene.project().model;
    for (const CurvePoint& point : model ? std::span(model->curve) : std::span<const CurvePoint>()) {
        const auto add = [&](int chart, double value) {
            curves[chart].at(point.heldOut ? 1 : 0).append({point.epoch, value});
        };
        add(0, point.losses.total);
        add(1, point.losses.reconstruction);
        add(2, point.losses.kl);
        if (point.losses.fuzzy > 0) // It is exactly 0 only when no sample has a label.
            add(3, point.losses.fuzzy);
        if (point.accuracy)
            add(4, 100 * *point.accuracy);
    }
    return curves;
}

} // namespace

QString rivalName(const Scene& rival) {
    return rival.project().model ? CurvesPanel::tr("run %1").arg(rival.project().runInUse) : QString();
}

CurvesPanel* curvesOf(const Scene& scene, const Scene& rival) {
    const QString needsLabels = CurvesPanel::tr("needs labels");
    auto* panel = new CurvesPanel(
        {{CurvesPanel::tr("Total loss"), CurvesPanel::tr("The weighted sum of the next three.")},
         {CurvesPanel::tr("Reconstruction"),
          CurvesPanel::tr("How far rebuilt images are from the real ones, in nats.")},
         {CurvesPanel::tr("KL"), CurvesPanel::tr("How far the latent space is from a standard normal, in nats.")},
         {CurvesPanel::tr("Fuzzy loss"), CurvesPanel::tr("How far memberships are from the labels."), needsLabels},
         {CurvesPanel::tr("Accuracy"), CurvesPanel::tr("How often the winning term is the given class."), needsLabels,
          true}});
    for (const Scene* own : {&scene, &rival})
        QObject::connect(own, &Scene::modelChanged, panel, [panel, &scene, &rival] {
            panel->setCurves(pairsOf(scene), pairsOf(rival));
            panel->setRivalName(rivalName(rival));
        });
    return panel;
}

CurvesPanel* curvesOf(const RegressionScene& scene) {
    const QString none = CurvesPanel::tr("no discriminator");
    auto* panel = new CurvesPanel(
        {{CurvesPanel::tr("Generator loss"),
          CurvesPanel::tr("How well the discriminator spots the draws. At 0.693 it can only guess."), none},
         {CurvesPanel::tr("Discriminator loss"),
          CurvesPanel::tr("How badly it tells draws from real targets. At 1.386 it can only guess."), none},
         {CurvesPanel::tr("Mean absolute error"),
          CurvesPanel::tr("Of single members, in the target's units. Unless the preset is paper, the model keeps the "
                          "weights that did best on the held-out rows."),
          {},
          false,
          true}});
    QObject::connect(&scene, &RegressionScene::modelChanged, panel, [panel, &scene] {
        std::vector<CurvePair> curves(3);
        const std::shared_ptr<const FittedModel>& model = scene.project().model;
        for (const GanPoint& point : model ? std::span(model->curve) : std::span<const GanPoint>()) {
            if (point.generator && point.discriminator) {
                curves[0][0].append({point.epoch, *point.generator});
                curves[1][0].append({point.epoch, *point.discriminator});
            }
            curves[2][0].append({point.epoch, point.trainingError});
            curves[2][1].append({point.epoch, point.validationError});
        }
        panel->setCurves(std::move(curves));
    });
    return panel;
}

} // namespace fuzzyscope
