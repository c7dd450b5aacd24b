#include "core/learning/tensors/runtime.h"

#include "core/base/large_memory.h"
#include "core/learning/predictor.h"

namespace fuzzyscope {
namespace {

thread_local bool isPlainThread = false;

} // namespace

void requireDevice(Device device) {
    if (device == Device::Cuda && !at::hasCUDA())
        throw Error("there is no CUDA device: either no GPU was found, or this LibTorch (", torchVersion(),
                    ") was built without CUDA");
}

std::string torchVersion() {
    return concat(TORCH_VERSION_MAJOR, '.', TORCH_VERSION_MINOR, '.', TORCH_VERSION_PATCH);
}

TorchThread::TorchThread(const Hardware& hardware)
    : m_device(hardware.device == Device::Cuda ? at::kCUDA : at::kCPU), m_wasPlain(isPlainThread) {
    keepFreedMemory();
    requireDevice(hardware.device);
    if (hardware.device == Device::Cuda)
        at::globalContext().setDeterministicCuDNN(true);
    // Setting the count throws away oneDNN's prepared kernels, even when it is the same.
    if (at::get_num_threads() != hardware.threads)
        at::set_num_threads(hardware.threads);
    isPlainThread = hardware.plainOperators;
}

TorchThread::~TorchThread() {
    isPlainThread = m_wasPlain;
}

bool runsOnKernels(const Tensor& tensor) {
    return tensor.is_cpu() && !isPlainThread;
}

Tensor sentTo(at::Device device, const Tensor& tensor) {
    // A copy from pageable memory would wait for the stream.
    return device.is_cpu() ? tensor : tensor.pin_memory().to(device, tensor.scalar_type(), /*non_blocking=*/true);
}

FlushDenormals::FlushDenormals() {
    at::Context::setFlushDenormal(true);
}

FlushDenormals::~FlushDenormals() {
    at::Context::setFlushDenormal(false);
}

Tensor viewOf(const Matrix& matrix) {
    return viewOf(matrix.values.data(), {matrix.rows, matrix.columns});
}

Tensor viewOf(const SampleSet& samples) {
    if (samples.hasVectors())
        return viewOf(samples.vectors);
    const ImageSet& images = samples.images;
    return viewOf(images.pixels.data(),
                  {images.count(), images.shape.height, images.shape.width, images.shape.channels});
}

Tensor asInput(const Tensor& stored) {
    return stored.is_floating_point() ? stored : stored.to(at::kFloat).mul_(1.0 / 255);
}

std::vector<float> toVector(const Tensor& tensor) {
    const Tensor dense = tensor.detach().to(at::kCPU).contiguous();
    const std::span values(dense.data_ptr<float>(), dense.numel());
    return {values.begin(), values.end()};
}

Matrix toMatrix(const Tensor& tensor) {
    Matrix matrix;
    matrix.rows = static_cast<int>(tensor.size(0));
    matrix.columns = static_cast<int>(tensor.size(1));
    matrix.values = toVector(tensor);
    return matrix;
}

} // namespace fuzzyscope
