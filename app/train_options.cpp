#include "app/train_options.h"

#include "app/choice_option.h"
#include "app/number_option.h"

namespace fuzzyscope {

void addHardwareOptions(CLI::App& command, TrainRequest& request) {
    addNumber(command, "--threads", request.threads, 1, maxThreads,
              "Default: all cores; but for training on images one fewer, and at most 8");
    addChoice<Device>(command, "--device", request.device, "Default: cpu");
}

void addTrainOptions(CLI::App& command, TrainRequest& request) {
    constexpr double huge = 1e38;
    addChoice<Preset>(command, "--preset", request.preset, "Default: the present model's, or else fast");
    addNumber(command, "--epochs", request.epochs, 1, maxEpochs, "Further passes over the samples");
    addNumber(command, "--seed", request.seed, std::uint64_t{0}, UINT64_MAX, "Default: 0");
    addHardwareOptions(command, request);
    CLI::App& images = *command.add_option_group(imageOptions);
    addNumber(images, "--latent", request.latent, 1, maxLatent, "The whole size of the latent vector");
    addNumber(images, "--term-dims", request.termDims, 1, maxLatent, "How many of those the terms read. Default: 2");
    addNumber(images, "--gamma", request.gamma, 0.0, huge, "Multiplies the fuzzy loss: 1 is usual, 0 a plain VAE");
    addNumber(images, "--beta", request.beta, 0.0, huge, "The weight of the KL term. Default: 1");
    addNumber(images, "--learning-rate", request.learningRate, 0.0, huge, "The peak of the schedule");
    addChoice<Network>(images, "--network", request.network, "Instead of the preset's");
    addChoice<Loss>(images, "--loss", request.loss, "Instead of the preset's");
    addChoice<Inference>(images, "--inference", request.inference,
                         "With mamdani, fuzzy rules name the class. Default: plain");
    addNumber(images, "--stop-at", request.stopAt, 0.0, 1.0 * maxEpochs, "Stop after this many epochs of the schedule");
    images.add_flag("--catch-up", request.background, "Only the short run that the window makes after new answers");
    addNumber(images, "--distortion", request.distortion, 0.0, maxDistortion,
              "Random turns and shifts: 0 for none, 1 suits handwriting");
    images.add_flag("--two-pass", request.twoPass, "Update from the VAE's loss and the fuzzy loss in turn");
    images.add_flag_function(
        "--spread,!--no-spread", [&](std::int64_t wanted) { request.spread = wanted > 0; },
        "Whether samples without a class train on spread labels");
}

void checkUsage(const TrainRequest& request) {
    if (request.latent && request.termDims > request.latent)
        throw CLI::ValidationError("--term-dims cannot be larger than --latent");
}

void addModelOptions(CLI::App& command, RegressionRequest& request) {
    const auto setHead = [&request](const std::vector<int>& lengths) {
        std::ranges::copy(lengths, request.head.emplace().lengths.begin());
    };
    command
        .add_option_function<std::vector<int>>("--head", setHead,
                                               "The lengths of the fuzzy head's a, b, c and d. Default: 1,2,1,1")
        ->delimiter(',')
        ->expected(4)
        ->allow_extra_args(false)
        ->check(CLI::Range(1, maxHeadPart))
        ->type_name("J,K,L,M");
    addChoice<Appendix>(command, "--appendix", request.appendix,
                        "Whose settings the preset paper takes. Default: abalone");
}

void refuseOptions(const CLI::App& command, const char* group, const std::string& project) {
    for (const CLI::Option* option : command.get_option_group(group)->get_options())
        if (option->count() > 0)
            throw CLI::ValidationError(option->get_name() + " does not apply to " + project);
}

} // namespace fuzzyscope
