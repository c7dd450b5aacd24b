#pragma once

#include "core/learning/tensors/torch.h"

namespace fuzzyscope {

/// A layer's weights as a map with autograd. `bias` may be undefined. Images are [image, row, column, channel].
///
/// Where runsOnKernels says so, these are FuzzyScope's own kernels, and else LibTorch's operators. At these sizes
/// oneDNN spends nearly as long on preparing a convolution as on its arithmetic.

/// `weight` is [output, input].
Tensor denseMap(const Tensor& x, const Tensor& weight, const Tensor& bias);

struct Stepping {
    int stride = 1;
    int padding = 0;
};

/// `weight` is [output channel, row, column, input channel].
Tensor convolve(const Tensor& x, const Tensor& weight, const Tensor& bias, Stepping stepping);
/// `weight` is [input channel, row, column, output channel].
Tensor convolveTransposed(const Tensor& x, const Tensor& weight, const Tensor& bias, Stepping stepping);

int sideAfterConvolution(int side, int kernel, Stepping stepping);
int sideAfterTransposedConvolution(int side, int kernel, Stepping stepping);

Tensor channelsFirst(const Tensor& images);
Tensor channelsLast(const Tensor& images);

} // namespace fuzzyscope
