#include "core/project/options_json.h"

#include "core/project/json_fields.h"

namespace fuzzyscope {

template <typename Visit>
void forEachField(TrainOptions& options, const Visit& visit) {
    visit("preset", options.preset);
    visit("network", options.architecture.network);
    visit("latent", options.architecture.latent);
    visit("term_dims", options.architecture.termDims);
    visit("inference", options.architecture.inference);
    visit("loss", options.loss);
    visit("gamma", options.knobs.gamma);
    visit("beta", options.knobs.beta);
    visit("learning_rate", options.knobs.learningRate);
    visit("epochs", options.epochs);
    visit("minimum_steps", options.minimumSteps);
    visit("batch_size", options.batchSize);
    visit("one_cycle", options.oneCycle);
    visit("weight_decay", options.weightDecay);
    visit("second_moment_decay", options.secondMomentDecay);
    visit("clip_norm", options.clipNorm);
    visit("competing_weight", options.competingWeight);
    visit("divide_by_side", options.divideBySide);
    visit("notebook_kl", options.notebookKl);
    visit("decoded_share", options.decodedShare);
    visit("labelled_share", options.labelledShare);
    visit("distortion", options.distortion);
    visit("two_pass", options.twoPass);
    visit("spread", options.spread);
    visit("background", options.background);
    visit("rate_factor", options.rateFactor);
    visit("seed", options.seed);
    visit("device", options.hardware.device);
    visit("threads", options.hardware.threads);
}

std::string optionsToJson(const TrainOptions& options) {
    return toJson(options).dump();
}

TrainOptions optionsFromJson(const std::string& text) {
    nlohmann::json stored = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
    if (stored.is_object()) { // Runs before format 4 do not say.
        stored.emplace("inference", nameOf(Inference::Plain));
        stored.emplace("notebook_kl", false);
    }
    const auto options = fromJson<TrainOptions>(stored.dump(), "the options of a run");
    const Architecture& architecture = options.architecture;
    if (architecture.termDims < 1 || architecture.termDims > architecture.latent || architecture.latent > maxLatent)
        throw Error("a run has an impossible latent size");
    return options;
}

} // namespace fuzzyscope
