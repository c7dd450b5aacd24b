#pragma once

#include "core/learning/tensors/torch.h"

namespace fuzzyscope {

/// How a pass treats the batch norms.
struct Mode {
    /// Whether they use the batch's statistics rather than their running ones.
    bool training = false;
    /// The share of the batch's statistics that enters the running ones.
    double momentum = 0.3;
};

struct BatchNorm {
    Tensor scale;
    Tensor shift;
    Tensor runningMean;
    Tensor runningVariance;
};

/// silu(batch_norm(x)), with the channels along the last dimension. Where the CPU kernels fit, it reads x twice in
/// each direction and keeps no tensor in between; elsewhere it is plainNormSilu.
Tensor normSilu(const Tensor& x, const BatchNorm& norm, Mode mode);

/// The same from LibTorch's own operators.
Tensor plainNormSilu(const Tensor& x, const BatchNorm& norm, Mode mode);

} // namespace fuzzyscope
