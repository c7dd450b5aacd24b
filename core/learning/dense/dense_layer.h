#pragma once

#include "core/learning/adam.h"
#include "core/learning/kernels/aligned_floats.h"
#include "core/learning/kernels/elementwise.h"
#include "core/learning/kernels/tiles.h"

namespace fuzzyscope {

/// Numbers that are trained, in rows that are padded with zeros to whole vectors.
struct TrainedArray {
    explicit TrainedArray(const Array& array);

    Array unpadded() const;
    void descend(const kernels::AdamUpdate& adam);

    std::vector<std::int64_t> shape;
    AlignedFloats values;
    /// These are empty until they are needed, which for a network that only predicts is never.
    AlignedFloats gradient;
    AlignedFloats firstMoment;
    AlignedFloats secondMoment;
};

/// One layer, with what a pass leaves in it. Each of its buffers has a padded row for each row of the batch.
struct DenseLayer {
    DenseLayer(const Array& weights, const Array& biases);

    /// Sets `values` from `from`, with `matrix` in place of the weights if it is given.
    void forward(kernels::Strided from, int rowCount, const float* matrix = nullptr);
    void activate(Nonlinearity kind);

    // These take the gradient by the values before their activation from `gradient`.
    void findWeightGradients();
    void passGradientTo(AlignedFloats& inputGradient);

    /// Weight decay leaves the biases alone.
    void descend(kernels::AdamUpdate adam);

    int inputs;
    int outputs;
    int width;
    TrainedArray weight;
    TrainedArray bias;
    /// Empty when the weights have changed since it was made.
    AlignedFloats transposed;

    kernels::Strided input;
    int rows = 0;
    AlignedFloats values;
    AlignedFloats slopes;
    AlignedFloats gradient;
};

/// Adds up `count` blocks that follow each other in `blocks`, each as long as `sum`.
void addBlocks(const float* blocks, int count, std::span<float> sum);

} // namespace fuzzyscope
