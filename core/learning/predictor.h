#pragma once

#include "core/learning/checkpoint.h"

#include <memory>

namespace fuzzyscope {

/// How many images go through a network at once outside training: few enough for its activations to stay in cache.
inline constexpr int inferenceBatch = 250;

struct Assessment {
    Matrix means;
    std::vector<float> reconstruction; ///< In nats for each image, decoded from its mean.
    std::vector<float> kl;
};

/// Runs a finished model. It reads the checkpoint in place, so making one is cheap and the checkpoint must outlive it.
class Predictor {
public:
    explicit Predictor(const Checkpoint& checkpoint, Hardware hardware = {});
    ~Predictor();
    Predictor(const Predictor&) = delete;
    Predictor& operator=(const Predictor&) = delete;

    Matrix encode(const ImageSet& images, int first, int count) const;
    Assessment assess(const ImageSet& images, int first, int count) const;
    ImageSet decode(const Matrix& latents) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Throws, saying why, unless the device can be used.
void requireDevice(Device device);

std::string torchVersion();

} // namespace fuzzyscope
