#include "core/project/regression_json.h"

#include "core/project/json_fields.h"

namespace fuzzyscope {

template <typename Visit>
void forEachField(ModelKind& kind, const Visit& visit) {
    visit("preset", kind.preset);
    visit("method", kind.method);
    visit("injection", kind.injection);
    visit("head", kind.head.lengths);
    visit("appendix", kind.appendix);
}

template <typename Visit>
void forEachField(RegressionOptions& options, const Visit& visit) {
    visit("model", options.kind);
    visit("epochs", options.epochs);
    visit("seed", options.seed);
    visit("device", options.hardware.device);
    visit("threads", options.hardware.threads);
}

template <typename Visit>
void forEachField(Scores& scores, const Visit& visit) {
    visit("mae", scores.mae);
    visit("mse", scores.mse);
    visit("nmae", scores.nmae);
    visit("nmse", scores.nmse);
    visit("coverage", scores.coverage);
    visit("width", scores.width);
}

template <typename Visit>
void forEachField(FitRun& run, const Visit& visit) {
    visit("run", run.id);
    visit("continues", run.parent);
    visit("options", run.options);
    visit("outcome", run.outcome);
    visit("compared", run.compared);
    visit("epochs", run.epochs);
    visit("train_seconds", run.seconds);
    visit("validation_mae", run.validationError);
    visit("test", run.test);
}

template <typename Visit>
void forEachField(Scale& scale, const Visit& visit) {
    visit("from", scale.from);
    visit("to", scale.to);
}

template <typename Visit>
void forEachField(Coding& coding, const Visit& visit) {
    visit("column", coding.column);
    visit("scales", coding.scales);
    visit("fill", coding.fill);
    visit("flags_missing", coding.flagsMissing);
    visit("categories", coding.categories);
    visit("shares", coding.shares);
}

template <typename Visit>
void forEachField(TargetCoder& target, const Visit& visit) {
    visit("scale", target.scale);
    visit("floor", target.floor);
    visit("ceiling", target.ceiling);
    visit("step", target.step);
    visit("origin", target.origin);
}

template <typename Visit>
void forEachField(Member& member, const Visit& visit) {
    visit("fold", member.fold);
    visit("share", member.share);
}

template <typename Visit>
void forEachField(Calibration& calibration, const Visit& visit) {
    visit("residuals", calibration.residuals);
    visit("residual_share", calibration.residualShare);
    visit("temperature", calibration.temperature);
    visit("rows", calibration.rows);
}

template <typename Visit>
void forEachField(GanPoint& point, const Visit& visit) {
    visit("epoch", point.epoch);
    visit("generator", point.generator);
    visit("discriminator", point.discriminator);
    visit("training_mae", point.trainingError);
    visit("validation_mae", point.validationError);
}

template <typename Visit>
void forEachField(FittedModel& model, const Visit& visit) {
    visit("inputs", model.regressor.inputs.codings);
    visit("contrasts", model.regressor.inputs.contrasts);
    visit("target", model.regressor.target);
    visit("members", model.regressor.members);
    visit("calibration", model.regressor.calibration);
    visit("validation_mae", model.regressor.validationError);
    visit("curve", model.curve);
}

template <typename Visit>
void forEachField(Trial& trial, const Visit& visit) {
    visit("test", trial.test);
    visit("validation_mae", trial.validationError);
    visit("seconds", trial.seconds);
}

template <typename Visit>
void forEachField(Contender& contender, const Visit& visit) {
    visit("model", contender.kind);
    visit("run", contender.run);
    visit("gap", contender.gap);
    visit("noise", contender.noise);
    visit("trials", contender.trials);
}

std::string fitRunToJson(const FitRun& run) {
    return toJson(run).dump();
}

FitRun fitRunFromJson(const std::string& text) {
    auto run = fromJson<FitRun>(text, "a run");
    if (const auto [least, most] = std::ranges::minmax(run.options.kind.head.lengths); least < 1 || most > maxHeadPart)
        throw Error("a run has an impossible fuzzy head");
    return run;
}

std::string modelToJson(const FittedModel& model) {
    return toJson(model).dump();
}

FittedModel modelFromJson(const std::string& text) {
    return fromJson<FittedModel>(text, "a model");
}

std::string comparisonToJson(const Comparison& comparison) {
    return toJson(comparison).dump();
}

Comparison comparisonFromJson(const std::string& text) {
    return fromJson<Comparison>(text, "the comparison");
}

} // namespace fuzzyscope
