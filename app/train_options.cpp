#include "app/train_options.h"

#include "app/number_option.h"

namespace fuzzyscope {
namespace {

template <typename Enum, typename Target>
void addChoice(CLI::App& command, const std::string& name, Target& target, const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&](const std::string& word) { target = fromName<Enum>(word); }, help)
        ->transform(CLI::IsMember(allNames<Enum>(), CLI::ignore_case));
}

} // namespace

void addHardwareOptions(CLI::App& command, TrainRequest& request) {
    addNumber(command, "--threads", request.threads, 1, maxThreads, "Default: all cores but one, and at most 8");
    addChoice<Device>(command, "--device", request.device, "Default: cpu");
}

void addTrainOptions(CLI::App& command, TrainRequest& request) {
    constexpr double huge = 1e38;
    addChoice<Preset>(command, "--preset", request.preset, "Default: the present model's, or else fast");
    addNumber(command, "--epochs", request.epochs, 1, maxEpochs, "Further passes over the samples");
    addNumber(command, "--seed", request.seed, std::uint64_t{0}, UINT64_MAX, "Default: 0");
    addNumber(command, "--latent", request.latent, 1, maxLatent, "The whole size of the latent vector");
    addNumber(command, "--term-dims", request.termDims, 1, maxLatent, "How many of those the terms read. Default: 2");
    addNumber(command, "--gamma", request.gamma, 0.0, huge, "Multiplies the fuzzy loss: 1 is usual, 0 a plain VAE");
    addNumber(command, "--beta", request.beta, 0.0, huge, "The weight of the KL term. Default: 1");
    addNumber(command, "--learning-rate", request.learningRate, 0.0, huge, "The peak of the schedule");
    addChoice<Network>(command, "--network", request.network, "Instead of the preset's");
    addChoice<Loss>(command, "--loss", request.loss, "Instead of the preset's");
    addNumber(command, "--distortion", request.distortion, 0.0, maxDistortion,
              "Random turns and shifts: 0 for none, 1 suits handwriting");
    command.add_flag("--two-pass", request.twoPass, "Update from the VAE's loss and the fuzzy loss in turn");
    command.add_flag_function(
        "--spread,!--no-spread", [&](std::int64_t wanted) { request.spread = wanted > 0; },
        "Whether samples without a class train on spread labels");
    addHardwareOptions(command, request);
}

void checkUsage(const TrainRequest& request) {
    if (request.latent && request.termDims > request.latent)
        throw CLI::ValidationError("--term-dims cannot be larger than --latent");
}

} // namespace fuzzyscope
