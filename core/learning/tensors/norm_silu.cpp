#include "core/learning/tensors/norm_silu.h"

#include "core/learning/kernels/normalising.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

constexpr double normEpsilon = 1e-5;

/// Cuts a tensor into blocks of rows that fit the first cache. The cut ignores the thread count, so the sums do too.
class Blocks {
public:
    explicit Blocks(const Tensor& x)
        : columns(x.size(-1)), rows(x.numel() / columns), m_height(std::max<std::int64_t>(8, 2048 / columns)),
          m_count((rows + m_height - 1) / m_height) {}

    /// Calls visit(block, offset of its first value).
    template <typename Visit>
    void forEach(const Visit& visit) const {
        at::parallel_for(0, m_count, 16, [&](std::int64_t begin, std::int64_t end) {
            for (std::int64_t row = begin * m_height; row < end * m_height; row += m_height)
                visit(kernels::Block{std::min(m_height, rows - row), columns}, row * columns);
        });
    }

    /// Calls visit(block, offset, first sums, second sums), and returns the totals of the first and then the second.
    template <typename Visit>
    std::vector<double> sum(const Visit& visit) const {
        std::vector<float> partial(m_count * 2 * columns);
        forEach([&](kernels::Block block, std::int64_t offset) {
            float* const sums = &partial[2 * offset / m_height];
            visit(block, offset, sums, sums + columns);
        });
        std::vector<double> totals(2 * columns);
        for (std::int64_t block = 0; block < m_count; ++block)
            for (std::int64_t index = 0; index < 2 * columns; ++index)
                totals[index] += partial[block * 2 * columns + index];
        return totals;
    }

    const std::int64_t columns;
    const std::int64_t rows;

private:
    std::int64_t m_height;
    std::int64_t m_count;
};

/// A batch norm as u = x scale + shift, with what the gradient needs. Four rows of one tensor, so autograd can keep it.
struct Affine {
    explicit Affine(Tensor storage) : table(std::move(storage)) {}

    void set(std::int64_t channel, const BatchNorm& norm, double centre, double variance) const {
        mean[channel] = static_cast<float>(centre);
        inverseDeviation[channel] = static_cast<float>(1 / std::sqrt(variance + normEpsilon));
        scale[channel] = floats(norm.scale)[channel] * inverseDeviation[channel];
        shift[channel] = floats(norm.shift)[channel] - mean[channel] * scale[channel];
    }

    Tensor apply(const Tensor& x) const {
        Tensor y = at::empty_like(x);
        Blocks(x).forEach([&, in = floats(x), out = floats(y)](kernels::Block block, std::int64_t offset) {
            kernels::affineSilu(block, in + offset, scale, shift, out + offset);
        });
        return y;
    }

    Tensor table;
    float* scale = floats(table);
    float* shift = scale + table.size(1);
    float* mean = shift + table.size(1);
    float* inverseDeviation = mean + table.size(1);
};

struct FusedNormSilu : torch::autograd::Function<FusedNormSilu> {
    // The scale and the shift come a second time because autograd only tracks arguments that are tensors.
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& /*scale*/, const Tensor& /*shift*/,
                          const BatchNorm& norm, double momentum) {
        const Blocks blocks(x);
        const float* const in = floats(x);
        const std::vector<double> sums = blocks.sum([&](kernels::Block block, std::int64_t offset, float* a, float* b) {
            kernels::moments(block, in + offset, in, a, b);
        });
        const auto count = static_cast<double>(blocks.rows);
        const auto follow = [&](float& running, double value) {
            running = static_cast<float>(std::lerp(double{running}, value, momentum));
        };
        const Affine affine(at::empty({4, blocks.columns}));
        for (std::int64_t channel = 0; channel < blocks.columns; ++channel) {
            const double offset = sums[channel] / count;
            const double variance = std::max(sums[blocks.columns + channel] / count - offset * offset, 0.0);
            affine.set(channel, norm, in[channel] + offset, variance);
            follow(floats(norm.runningMean)[channel], in[channel] + offset);
            follow(floats(norm.runningVariance)[channel], variance * count / (count - 1));
        }
        context->save_for_backward({x, affine.table});
        return affine.apply(x);
    }

    /// With n = (x - mean) / deviation: dx = scale (du - mean(du) - n mean(du n)).
    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Affine affine(saved[1]);
        const Blocks blocks(saved[0]);
        const Tensor dy = gradients[0].contiguous();
        const Tensor dx = at::empty_like(saved[0]);
        const float* const in = floats(saved[0]);
        const float* const upstream = floats(dy);
        float* const out = floats(dx);
        const std::vector<double> sums = blocks.sum([&](kernels::Block block, std::int64_t offset, float* a, float* b) {
            kernels::affineSiluGradient(block, in + offset, upstream + offset, affine.scale, affine.shift, affine.mean,
                                        out + offset, a, b);
        });

        const Tensor dScale = at::empty({blocks.columns});
        const Tensor dShift = at::empty({blocks.columns});
        std::vector<float> slope(blocks.columns);
        std::vector<float> constant(blocks.columns);
        for (std::int64_t channel = 0; channel < blocks.columns; ++channel) {
            const auto byShift = static_cast<float>(sums[channel]);
            const auto byScale = static_cast<float>(sums[blocks.columns + channel]) * affine.inverseDeviation[channel];
            floats(dShift)[channel] = byShift;
            floats(dScale)[channel] = byScale;
            const float factor = -affine.scale[channel] / static_cast<float>(blocks.rows);
            slope[channel] = factor * byScale * affine.inverseDeviation[channel];
            constant[channel] = factor * byShift - slope[channel] * affine.mean[channel];
        }
        blocks.forEach([&](kernels::Block block, std::int64_t offset) {
            kernels::blend(block, in + offset, affine.scale, slope.data(), constant.data(), out + offset);
        });
        return {dx, dScale, dShift, Tensor(), Tensor()};
    }
};

} // namespace

Tensor normSilu(const Tensor& x, const BatchNorm& norm, Mode mode) {
    const std::int64_t channels = x.size(-1);
    if (!runsOnKernels(x) || channels % kernels::columnStep != 0 || (!mode.training && x.requires_grad()))
        return plainNormSilu(x, norm, mode);
    if (mode.training)
        return FusedNormSilu::apply(x.contiguous(), norm.scale, norm.shift, norm, mode.momentum);
    const Affine affine(at::empty({4, channels}));
    for (std::int64_t channel = 0; channel < channels; ++channel)
        affine.set(channel, norm, floats(norm.runningMean)[channel], floats(norm.runningVariance)[channel]);
    return affine.apply(x.contiguous());
}

Tensor plainNormSilu(const Tensor& x, const BatchNorm& norm, Mode mode) {
    const Tensor normalised = at::batch_norm(x.reshape({-1, x.size(-1)}), norm.scale, norm.shift, norm.runningMean,
                                             norm.runningVariance, mode.training, mode.momentum, normEpsilon, true);
    return at::silu(normalised).view(x.sizes());
}

} // namespace fuzzyscope
