#pragma once

#include "core/base/names.h"

#include <array>
#include <cstdint>
#include <optional>

namespace fuzzyscope {

enum class Preset { Fast, Best, Paper };
enum class Network { Compact, Deep, Article };
enum class Loss { Competing, Article };
enum class Device { Cpu, Cuda };
/// What names the class: the terms themselves, or fuzzy rules beside them.
enum class Inference { Plain, Mamdani };

template <>
struct Names<Preset> {
    static constexpr std::array list{"fast", "best", "paper"};
};
template <>
struct Names<Network> {
    static constexpr std::array list{"compact", "deep", "article"};
};
template <>
struct Names<Loss> {
    static constexpr std::array list{"competing", "article"};
};
template <>
struct Names<Device> {
    static constexpr std::array list{"cpu", "cuda"};
};

template <>
struct Names<Inference> {
    static constexpr std::array list{"plain", "mamdani"};
};

inline constexpr int maxLatent = 512;
inline constexpr int maxEpochs = 100'000;
inline constexpr int maxThreads = 256;
inline constexpr double maxDistortion = 3;
inline constexpr int backgroundSteps = 160;

/// What fixes the shapes of the weights. Changing any of it means starting a new model.
struct Architecture {
    Network network = Network::Compact;
    int latent = 10;
    /// How many of the latent dimensions the terms read. The rest carry style.
    int termDims = 2;
    Inference inference = Inference::Plain;

    std::string text() const;
    bool operator==(const Architecture&) const = default;
};

/// The settings that can change during a run.
struct Knobs {
    double gamma = 1;           ///< Multiplies the weight of the fuzzy loss.
    double beta = 1;            ///< The weight of the KL term.
    double learningRate = 4e-2; ///< The schedule's peak.

    bool operator==(const Knobs&) const = default;
};

/// Where the arithmetic runs.
struct Hardware {
    Device device = Device::Cpu;
    int threads = 1;
    /// Runs on the CPU what a GPU would run, which is what the kernels are tested against.
    bool plainOperators = false;
};

int allCores();

/// All cores but one, which is left for the window. The networks are too small to gain from more than eight.
int defaultThreads();

/// Everything that decides a run. The defaults are the preset `fast`.
struct TrainOptions {
    Preset preset = Preset::Fast;
    Architecture architecture;
    Loss loss = Loss::Competing;
    Knobs knobs;
    int epochs = 2;
    /// Small data sets get more epochs, until they have had this many steps.
    int minimumSteps = 400;
    int batchSize = 256;
    /// The rate climbs to its peak and then falls to 0, rather than staying constant.
    bool oneCycle = true;
    double weightDecay = 0.01;
    /// How slowly Adam forgets squared gradients: its beta 2.
    double secondMomentDecay = 0.95;
    double clipNorm = 500;
    /// The weight of the competing loss for each value in an image, which keeps it level with the reconstruction.
    double competingWeight = 0.125;
    /// Divides the reconstruction and the fuzzy loss by the image's side, as the notebook does. KL then counts for far
    /// more.
    bool divideBySide = false;
    /// The notebook's KL term reads the raw deviation as a log variance, which makes a narrow posterior far cheaper
    /// than it is. With the true term and `divideBySide`, the decoder would learn nothing but the mean image.
    bool notebookKl = false;
    /// The share of each batch that is decoded. The decoder needs fewer examples than the terms do.
    double decodedShare = 0.25;
    /// Batches are topped up with labelled samples until these are this share.
    double labelledShare = 0.25;
    /// The strength of the random turns, stretches and shifts: 0 for none, 1 for what suits handwriting.
    double distortion = 0;
    /// One update from the VAE's loss and then one from the fuzzy loss, instead of one from their sum.
    bool twoPass = false;
    /// Whether samples without a class train on their spread labels.
    bool spread = true;
    /// A short run that catches up with new answers. It takes `backgroundSteps`, whatever the epochs.
    bool background = false;
    /// Scales the learning rate. A background run with little to learn should not stir the map.
    double rateFactor = 1;
    /// Ends the run after this many epochs, as a stop would. Only the outcome is stored.
    std::optional<double> stopAt;
    std::uint64_t seed = 0;
    Hardware hardware;
};

TrainOptions presetOptions(Preset preset);

/// What the user asked for. What is left open comes from the present model, or else from the preset.
struct TrainRequest {
    bool restart = false;
    std::optional<Preset> preset;
    std::optional<Network> network;
    std::optional<Loss> loss;
    std::optional<int> latent;
    std::optional<int> termDims;
    std::optional<Inference> inference;
    std::optional<int> epochs;
    std::optional<double> stopAt;
    std::optional<double> gamma;
    std::optional<double> beta;
    std::optional<double> learningRate;
    std::optional<double> distortion;
    bool twoPass = false;
    std::optional<bool> spread;
    bool background = false;
    std::uint64_t seed = 0;
    std::optional<int> threads;
    Device device = Device::Cpu;

    Hardware hardware() const { return {device, threads.value_or(defaultThreads())}; }
    /// For a finished model, whose batches need not wait for each other and so can have every core.
    Hardware hardwareAtRest() const { return {device, threads.value_or(allCores())}; }
};

/// `previous` is the last run of the present model, if there is one. Throws if the request does not fit that model.
TrainOptions resolveOptions(const TrainRequest& request, const TrainOptions* previous);

/// Spread labels are good enough to be worth more training than `fast` gives, so with them it distorts the images and
/// runs longer. A model that is `nearlyThere` only gets a touch-up. What `request` names stays as it is.
void adaptToSpreadLabels(TrainOptions& options, const TrainRequest& request, int sampleCount, bool nearlyThere);

/// What to ask for to go on as a run with these options did.
TrainRequest requestLike(const TrainOptions& options, bool hadSpreadLabels);

} // namespace fuzzyscope
