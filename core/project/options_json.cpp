#include "core/project/options_json.h"

#include <nlohmann/json.hpp>

namespace fuzzyscope {
namespace {

/// Calls visit(key, option) for each option. The keys are part of the project format.
template <typename Options, typename Visit>
void forEachOption(Options& options, const Visit& visit) {
    visit("preset", options.preset);
    visit("network", options.architecture.network);
    visit("latent", options.architecture.latent);
    visit("term_dims", options.architecture.termDims);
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

} // namespace

std::string optionsToJson(const TrainOptions& options) {
    nlohmann::ordered_json json;
    forEachOption(options, [&]<typename Value>(const char* key, const Value& value) {
        if constexpr (std::is_enum_v<Value>)
            json[key] = nameOf(value);
        else
            json[key] = value;
    });
    return json.dump();
}

TrainOptions optionsFromJson(const std::string& text) {
    TrainOptions options;
    try {
        const nlohmann::json json = nlohmann::json::parse(text);
        forEachOption(options, [&]<typename Value>(const char* key, Value& value) {
            if constexpr (std::is_enum_v<Value>)
                value = fromName<Value>(json.at(key).get<std::string>());
            else
                json.at(key).get_to(value);
        });
    } catch (const nlohmann::json::exception&) {
        throw Error("the options of a run cannot be read");
    }
    const Architecture& architecture = options.architecture;
    if (architecture.termDims < 1 || architecture.termDims > architecture.latent || architecture.latent > maxLatent)
        throw Error("a run has an impossible latent size");
    return options;
}

} // namespace fuzzyscope
