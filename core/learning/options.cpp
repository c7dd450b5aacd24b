#include "core/learning/options.h"

#include <algorithm>
#include <sched.h>

namespace fuzzyscope {

std::string Architecture::text() const {
    return concat("the ", nameOf(network), " network with latent size ", latent, " and terms on ", termDims,
                  " dimensions", inference == Inference::Mamdani ? ", with the Mamdani head" : "");
}

int allCores() {
    // Unlike hardware_concurrency, this counts only the cores that the process may use.
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    return std::clamp(CPU_COUNT(&cores), 1, maxThreads);
}

int defaultThreads() {
    return std::clamp(allCores() - 1, 1, 8);
}

TrainOptions presetOptions(Preset preset) {
    TrainOptions options;
    options.preset = preset;
    if (preset == Preset::Best) {
        options.architecture.network = Network::Deep;
        options.knobs.learningRate = 1e-2;
        options.epochs = 11;
        options.minimumSteps = 2000;
        options.batchSize = 128;
        options.weightDecay = 0.05;
        options.secondMomentDecay = 0.99;
        options.clipNorm = 1000;
        options.competingWeight = 0.6;
        options.distortion = 1;
    } else if (preset == Preset::Paper) {
        options.architecture = {Network::Article, 2, 2};
        options.loss = Loss::Article;
        options.knobs.learningRate = 2e-3;
        options.epochs = 50;
        options.minimumSteps = 0;
        options.batchSize = 256;
        options.oneCycle = false;
        options.secondMomentDecay = 0.999;
        options.clipNorm = 1;
        options.divideBySide = true;
        options.notebookKl = true;
        options.decodedShare = 1;
        options.labelledShare = 0;
        options.spread = false;
    }
    return options;
}

TrainOptions resolveOptions(const TrainRequest& request, const TrainOptions* previous) {
    const bool continues = previous != nullptr && !request.restart;
    TrainOptions options = presetOptions(request.preset.value_or(continues ? previous->preset : Preset::Fast));
    Architecture& architecture = options.architecture;
    if (continues && options.preset == previous->preset) {
        architecture = previous->architecture;
        options.loss = previous->loss;
    }
    architecture.network = request.network.value_or(architecture.network);
    architecture.inference = request.inference.value_or(architecture.inference);
    architecture.latent = request.latent.value_or(std::max(architecture.latent, request.termDims.value_or(0)));
    architecture.termDims = request.termDims.value_or(std::min(architecture.termDims, architecture.latent));
    if (architecture.termDims > architecture.latent)
        throw Error("the terms cannot read ", architecture.termDims, " dimensions of a latent size of ",
                    architecture.latent);
    if (continues && architecture != previous->architecture)
        throw Error("the present model is ", previous->architecture.text(), ", so ", architecture.text(),
                    " needs a new one (--restart)");

    if (architecture.latent == architecture.termDims) // Without dimensions for style, the decoder has a harder job.
        options.decodedShare = std::max(options.decodedShare, 0.5);
    options.loss = request.loss.value_or(options.loss);
    if (request.epochs) {
        options.epochs = *request.epochs;
        options.minimumSteps = 0;
    }
    options.knobs = {request.gamma.value_or(options.knobs.gamma), request.beta.value_or(options.knobs.beta),
                     request.learningRate.value_or(options.knobs.learningRate)};
    options.distortion = request.distortion.value_or(options.distortion);
    options.twoPass = request.twoPass;
    options.spread = request.spread.value_or(options.spread);
    options.background = request.background;
    options.stopAt = request.stopAt;
    options.seed = request.seed;
    options.hardware = request.hardware();
    return options;
}

void adaptToSpreadLabels(TrainOptions& options, const TrainRequest& request, int sampleCount, bool nearlyThere) {
    if (options.preset != Preset::Fast)
        return;
    options.distortion = request.distortion.value_or(1);
    options.competingWeight = 0.5;
    if (request.epochs || request.background)
        return;
    constexpr int samplesToSee = 1'000'000;
    options.epochs = std::clamp(samplesToSee / sampleCount, 2, 16);
    options.minimumSteps = 1000;
    if (nearlyThere) {
        options.epochs = std::max(options.epochs / 5, 1);
        options.minimumSteps /= 5;
        options.rateFactor = 0.25;
    }
}

TrainRequest requestLike(const TrainOptions& options, bool hadSpreadLabels) {
    TrainOptions usual = presetOptions(options.preset);
    if (hadSpreadLabels)
        adaptToSpreadLabels(usual, {}, 1, false);
    return {.gamma = options.knobs.gamma,
            .beta = options.knobs.beta,
            .learningRate = options.knobs.learningRate,
            .distortion = options.distortion == usual.distortion ? std::nullopt : std::optional(options.distortion),
            .twoPass = options.twoPass,
            .spread = options.spread};
}

} // namespace fuzzyscope
