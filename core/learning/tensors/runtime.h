#pragma once

#include "core/base/image_set.h"
#include "core/base/matrix.h"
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

/// Bytes, shaped [image, row, column, channel].
Tensor viewOf(const ImageSet& images);

/// Bytes as floats from 0 to 1.
Tensor toUnitRange(const Tensor& bytes);

std::vector<float> toVector(const Tensor& tensor);
Matrix toMatrix(const Tensor& tensor);

} // namespace fuzzyscope
