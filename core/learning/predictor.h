#pragma once

#include "core/learning/checkpoint.h"

#include <memory>

namespace fuzzyscope {

/// How many images go through a network at once outside training: few enough for its activations to stay in cache.
inline constexpr int inferenceBatch = 250;

struct Assessment {
    Matrix means;
    std::vector<float> reconstruction; ///< In nats for each image, decoded from its mean.
    /// What the encoder's first dense layer puts out. It has seen the whole sample, and has yet to forget most of it.
    Matrix features;
};

/// One layer with weights, as another framework needs it to build the same network.
struct LayerPlan {
    enum class Kind { Dense, Convolution, TransposedConvolution };
    /// What the names of its tensors begin with.
    std::string name;
    Kind kind = Kind::Dense;
    int stride = 1;
    int padding = 0;
    bool hasNorm = false;
    bool hasSilu = false;
    ImageShape output;
};

template <>
struct Names<LayerPlan::Kind> {
    static constexpr std::array list{"dense", "convolution", "transposed_convolution"};
};

/// Runs a finished model. It reads the checkpoint in place, so making one is cheap and the checkpoint must outlive it.
class Predictor {
public:
    explicit Predictor(const Checkpoint& checkpoint, Hardware hardware = {});
    ~Predictor();
    Predictor(const Predictor&) = delete;
    Predictor& operator=(const Predictor&) = delete;

    Matrix encode(const SampleSet& samples, int first, int count) const;
    Assessment assess(const SampleSet& samples, int first, int count) const;
    /// Images or vectors, whichever the model reads.
    SampleSet decode(const Matrix& latents) const;
    /// The encoder's and then the decoder's.
    std::vector<LayerPlan> layers() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Throws, saying why, unless the device can be used.
void requireDevice(Device device);

std::string torchVersion();

} // namespace fuzzyscope
