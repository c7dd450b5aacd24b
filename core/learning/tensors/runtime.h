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
    ~TorchThread();
    TorchThread(const TorchThread&) = delete;
    TorchThread& operator=(const TorchThread&) = delete;

    at::Device device() const { return m_device; }

private:
    at::Device m_device;
    bool m_wasPlain;
    FlushDenormals m_denormals;
};

/// Whether FuzzyScope's own kernels stand in for LibTorch's operators on this tensor.
bool runsOnKernels(const Tensor& tensor);

inline bool wantsGradient(const Tensor& tensor) {
    return tensor.requires_grad() && at::GradMode::is_enabled();
}

inline float* floats(const Tensor& tensor) {
    return tensor.data_ptr<float>();
}

/// Of a tensor that is [image, row, column, channel].
inline ImageShape shapeOfImages(const Tensor& images) {
    return {static_cast<int>(images.size(1)), static_cast<int>(images.size(2)), static_cast<int>(images.size(3))};
}

/// Copies a CPU tensor to the device, without waiting for the work that is queued there.
Tensor sentTo(at::Device device, const Tensor& tensor);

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
