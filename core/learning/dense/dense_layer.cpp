#include "core/learning/dense/dense_layer.h"

namespace fuzzyscope {

namespace {

std::size_t lastSide(const std::vector<std::int64_t>& shape) {
    return shape.back();
}

std::size_t paddedSide(const std::vector<std::int64_t>& shape) {
    return kernels::padded(static_cast<int>(shape.back()));
}

} // namespace

TrainedArray::TrainedArray(const Array& array)
    : shape(array.shape), values(array.values.size() / lastSide(shape) * paddedSide(shape)) {
    for (std::size_t row = 0; row * lastSide(shape) < array.values.size(); ++row)
        std::copy_n(&array.values[row * lastSide(shape)], lastSide(shape), &values[row * paddedSide(shape)]);
}

Array TrainedArray::unpadded() const {
    Array array{shape, {}};
    array.values.reserve(values.size());
    for (std::size_t first = 0; first < values.size(); first += paddedSide(shape))
        array.values.insert(array.values.end(), &values[first], &values[first] + lastSide(shape));
    return array;
}

void TrainedArray::descend(const kernels::AdamUpdate& adam) {
    firstMoment.resize(values.size());
    secondMoment.resize(values.size());
    kernels::descend(adam, values, gradient.data(), firstMoment.data(), secondMoment.data());
}

DenseLayer::DenseLayer(const Array& weights, const Array& biases)
    : inputs(static_cast<int>(weights.shape[0])), outputs(static_cast<int>(weights.shape[1])),
      width(kernels::padded(outputs)), weight(weights), bias(biases) {}

void DenseLayer::forward(kernels::Strided from, int rowCount, const float* matrix) {
    input = from;
    rows = rowCount;
    values.resize(static_cast<std::size_t>(rows) * width);
    kernels::multiply({rows, inputs, width, input, matrix == nullptr ? weight.values.data() : matrix, values.data(),
                       bias.values.data()});
}

void DenseLayer::activate(Nonlinearity kind) {
    slopes.resize(values.size());
    kernels::activate(kind, values, slopes.data());
}

void DenseLayer::findWeightGradients() {
    weight.gradient.resize(weight.values.size());
    bias.gradient.resize(width);
    kernels::multiply({inputs,
                       rows,
                       width,
                       {input.data, input.columnStride, input.rowStride},
                       gradient.data(),
                       weight.gradient.data()});
    addBlocks(gradient.data(), rows, bias.gradient);
}

void DenseLayer::passGradientTo(AlignedFloats& inputGradient) {
    const std::size_t inputWidth = kernels::padded(inputs);
    if (transposed.empty()) {
        transposed.resize(outputs * inputWidth);
        for (int output = 0; output < outputs; ++output)
            for (std::size_t from = 0; from < static_cast<std::size_t>(inputs); ++from)
                transposed[output * inputWidth + from] = weight.values[from * width + output];
    }
    inputGradient.resize(rows * inputWidth);
    kernels::multiply({rows,
                       outputs,
                       static_cast<int>(inputWidth),
                       {gradient.data(), width, 1},
                       transposed.data(),
                       inputGradient.data()});
}

void DenseLayer::descend(kernels::AdamUpdate adam) {
    weight.descend(adam);
    adam.kept = 1;
    bias.descend(adam);
    transposed.clear();
}

void addBlocks(const float* blocks, int count, std::span<float> sum) {
    constexpr float one = 1;
    kernels::multiply({1, count, countOf(sum), {&one, 0, 0}, blocks, sum.data()});
}

} // namespace fuzzyscope
