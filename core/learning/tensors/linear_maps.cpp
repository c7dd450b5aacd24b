#include "core/learning/tensors/linear_maps.h"

#include "core/learning/kernels/convolution.h"
#include "core/learning/kernels/matrix_product.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

int sideOf(const Tensor& tensor, int dimension) {
    return static_cast<int>(tensor.size(dimension));
}

const float* floatsOrNull(const Tensor& tensor) {
    return tensor.defined() ? floats(tensor) : nullptr;
}

kernels::Strided stridedOf(const Tensor& matrix) {
    return {floats(matrix), static_cast<int>(matrix.stride(0)), static_cast<int>(matrix.stride(1))};
}

Tensor productOf(const Tensor& left, const Tensor& right, const Tensor& bias = {}) {
    Tensor out = at::empty({left.size(0), right.size(1)});
    kernels::multiplyMatrices({sideOf(left, 0), sideOf(left, 1), sideOf(right, 1), stridedOf(left), stridedOf(right),
                               floats(out), floatsOrNull(bias)},
                              at::get_num_threads());
    return out;
}

/// Each map has its result, and the gradients by its input and by its weights.
struct DenseKernel {
    Tensor apply(const Tensor& x, const Tensor& weight, const Tensor& bias) const {
        return productOf(x, weight.t(), bias);
    }
    Tensor byInput(const Tensor& /*x*/, const Tensor& weight, const Tensor& dy) const { return productOf(dy, weight); }
    Tensor byWeight(const Tensor& x, const Tensor& /*weight*/, const Tensor& dy) const { return productOf(dy.t(), x); }
};

struct ConvolutionKernel {
    Stepping stepping;
    bool isTransposed = false;

    Tensor apply(const Tensor& x, const Tensor& weight, const Tensor& bias) const {
        const auto after = [&](int dimension) {
            return (isTransposed ? sideAfterTransposedConvolution : sideAfterConvolution)(sideOf(x, dimension),
                                                                                          sideOf(weight, 1), stepping);
        };
        const Tensor y = at::empty({x.size(0), after(1), after(2), weight.size(isTransposed ? 3 : 0)});
        return isTransposed ? scattered(x, weight, bias, y) : gathered(x, weight, bias, y);
    }
    Tensor byInput(const Tensor& x, const Tensor& weight, const Tensor& dy) const {
        return isTransposed ? gathered(dy, weight, {}, at::empty_like(x))
                            : scattered(dy, weight, {}, at::empty_like(x));
    }
    Tensor byWeight(const Tensor& x, const Tensor& weight, const Tensor& dy) const {
        const Tensor& wide = isTransposed ? dy : x;
        const Tensor& narrow = isTransposed ? x : dy;
        Tensor gradient = at::empty_like(weight);
        windowsOf(wide, narrow, weight).correlate(floats(wide), floats(narrow), floats(gradient));
        return gradient;
    }

    Tensor gathered(const Tensor& wide, const Tensor& weight, const Tensor& bias, Tensor narrow) const {
        windowsOf(wide, narrow, weight).gather(floats(wide), floats(weight), floatsOrNull(bias), floats(narrow));
        return narrow;
    }
    Tensor scattered(const Tensor& narrow, const Tensor& weight, const Tensor& bias, Tensor wide) const {
        windowsOf(wide, narrow, weight).scatter(floats(narrow), floats(weight), floatsOrNull(bias), floats(wide));
        return wide;
    }
    kernels::Windows windowsOf(const Tensor& wide, const Tensor& narrow, const Tensor& weight) const {
        return {shapeOfImages(wide), shapeOfImages(narrow), sideOf(weight, 1),    stepping.stride,
                stepping.padding,    sideOf(wide, 0),       at::get_num_threads()};
    }
};

template <typename Kernel>
struct LinearNode : torch::autograd::Function<LinearNode<Kernel>> {
    struct Kept : torch::CustomClassHolder {
        Kernel kernel;
    };

    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& weight,
                          const c10::optional<Tensor>& bias, const Kernel& kernel) {
        const auto kept = c10::make_intrusive<Kept>();
        kept->kernel = kernel;
        context->saved_data["kernel"] = c10::IValue::make_capsule(kept);
        context->save_for_backward({x, weight, bias.value_or(Tensor())});
        return kernel.apply(x, weight, bias.value_or(Tensor()));
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const Kernel kernel = static_cast<Kept&>(*context->saved_data["kernel"].toCapsule()).kernel;
        const variable_list saved = context->get_saved_variables();
        const Tensor dy = gradients[0].contiguous();
        return {saved[0].requires_grad() ? kernel.byInput(saved[0], saved[1], dy) : Tensor(),
                kernel.byWeight(saved[0], saved[1], dy),
                saved[2].defined() ? dy.view({-1, dy.size(-1)}).sum(0) : Tensor(), Tensor()};
    }
};

template <typename Kernel>
Tensor applied(const Kernel& kernel, const Tensor& x, const Tensor& weight, const Tensor& bias) {
    if (!wantsGradient(weight))
        return kernel.apply(x.contiguous(), weight, bias);
    return LinearNode<Kernel>::apply(x.contiguous(), weight, bias.defined() ? c10::make_optional(bias) : c10::nullopt,
                                     kernel);
}

} // namespace

Tensor denseMap(const Tensor& x, const Tensor& weight, const Tensor& bias) {
    return runsOnKernels(x) ? applied(DenseKernel(), x, weight, bias) : at::linear(x, weight, bias);
}

Tensor convolve(const Tensor& x, const Tensor& weight, const Tensor& bias, Stepping stepping) {
    if (runsOnKernels(x))
        return applied(ConvolutionKernel{stepping}, x, weight, bias);
    return channelsLast(at::conv2d(channelsFirst(x), channelsFirst(weight), bias, {stepping.stride, stepping.stride},
                                   {stepping.padding, stepping.padding}));
}

Tensor convolveTransposed(const Tensor& x, const Tensor& weight, const Tensor& bias, Stepping stepping) {
    if (runsOnKernels(x))
        return applied(ConvolutionKernel{stepping, true}, x, weight, bias);
    return channelsLast(at::conv_transpose2d(channelsFirst(x), channelsFirst(weight), bias,
                                             {stepping.stride, stepping.stride}, {stepping.padding, stepping.padding}));
}

int sideAfterConvolution(int side, int kernel, Stepping stepping) {
    return (side + 2 * stepping.padding - kernel) / stepping.stride + 1;
}

int sideAfterTransposedConvolution(int side, int kernel, Stepping stepping) {
    return (side - 1) * stepping.stride + kernel - 2 * stepping.padding;
}

Tensor channelsFirst(const Tensor& images) {
    return images.permute({0, 3, 1, 2});
}

Tensor channelsLast(const Tensor& images) {
    return images.permute({0, 2, 3, 1}).contiguous();
}

} // namespace fuzzyscope
