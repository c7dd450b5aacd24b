#pragma once

#include "core/base/matrix.h"
#include "core/base/sample_set.h"
#include "core/learning/flush_denormals.h"
#include "core/learning/options.h"
#include "core/learning/tensors/torch.h"

namespace fuzzyscope {

/// Sets the calling thread up for LibTorch while it lives: the thread count and denormals are per thread.
class TorchThread {
public:
    explicit TorchThread(const Hardware& hardware);

    at::Device device() const { return m_device; }

private:
    at::Device m_device;
    FlushDenormals m_denormals;
};

/// A CPU tensor over memory that stays the caller's, and that must not be written through it.
template <typename Number>
Tensor viewOf(const Number* data, at::IntArrayRef shape) {
    return at::from_blob(const_cast<Number*>(data), shape, c10::CppTypeToScalarType<Number>::value);
}

Tensor viewOf(const Matrix& matrix);

/// What the model reads: floats for vectors, or bytes shaped [image, row, column, channel].
Tensor viewOf(const SampleSet& samples);
/// Some of those as floats, with bytes going from 0 to 1.
Tensor asInput(const Tensor& stored);

std::vector<float> toVector(const Tensor& tensor);
Matrix toMatrix(const Tensor& tensor);

} // namespace fuzzyscope
