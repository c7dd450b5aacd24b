#include "core/learning/tensors/distortion.h"

#include "core/learning/kernels/warping.h"
#include "core/learning/tensors/linear_maps.h"
#include "core/learning/tensors/runtime.h"

#include <numbers>

namespace fuzzyscope {

namespace {

constexpr float distortedShare = 0.8F;

Tensor warpedByOperators(const Tensor& images, const std::vector<kernels::Warp>& warps) {
    const std::int64_t count = images.size(0);
    const Tensor transforms = viewOf(warps.front().data(), {count, 3, 2});
    // at::affine_grid_generator would build the pixel grid once for every image.
    const auto centres = [&](std::int64_t side) { return (2 * at::arange(side, images.options()) + 1) / side - 1; };
    const std::vector<Tensor> axes = at::meshgrid({centres(images.size(1)), centres(images.size(2))}, "ij");
    const Tensor pixels = at::stack({axes[1], axes[0], at::ones_like(axes[0])}, 2).view({1, -1, 3});
    const Tensor grid = at::bmm(pixels.expand({count, -1, -1}), sentTo(images.device(), transforms));
    // Repeating the border, rather than padding with 0, assumes nothing about the background's colour.
    constexpr int bilinear = 0;
    constexpr int border = 1;
    return channelsLast(at::grid_sampler(channelsFirst(images), grid.view({count, images.size(1), images.size(2), 2}),
                                         bilinear, border, /*align_corners=*/false));
}

/// `warpOf` is given seven uniform draws.
template <typename WarpOf>
Tensor resampled(const Tensor& images, const at::Generator& generator, const WarpOf& warpOf) {
    const Tensor draws = at::rand({images.size(0), 7}, generator);
    std::vector<kernels::Warp> warps(images.size(0));
    for (std::size_t image = 0; image < warps.size(); ++image)
        warps[image] = warpOf(floats(draws) + 7 * image);
    if (!runsOnKernels(images))
        return warpedByOperators(images, warps);
    const Tensor source = images.contiguous();
    const ImageShape shape = shapeOfImages(source);
    Tensor warped = at::empty_like(source);
    at::parallel_for(0, source.size(0), 16, [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t image = begin; image < end; ++image)
            kernels::warp(warps[image], shape, floats(source) + image * shape.values(),
                          floats(warped) + image * shape.values());
    });
    return warped;
}

} // namespace

Tensor distort(const Tensor& images, double strength, const at::Generator& generator, bool keepsSize) {
    return resampled(images, generator, [&](const float* uniform) {
        const float own = uniform[6] < distortedShare ? static_cast<float>(strength) : 0;
        const auto within = [&](int draw, float limit) { return (2 * uniform[draw] - 1) * limit * own; };
        const float turn = within(0, 0.25F);
        const float wide = keepsSize ? 1 : std::exp(within(1, 0.15F));
        const float tall = keepsSize ? 1 : std::exp(within(2, 0.1F));
        return std::array{wide * std::cos(turn),
                          tall * std::sin(turn), //
                          within(3, 0.2F) - wide * std::sin(turn),
                          tall * std::cos(turn), //
                          within(4, 0.12F),
                          within(5, 0.12F)};
    });
}

Tensor turnFreely(const Tensor& images, const at::Generator& generator) {
    const float aspect = static_cast<float>(images.size(2)) / static_cast<float>(images.size(1));
    return resampled(images, generator, [&](const float* uniform) {
        // An oblong image would lose its ends to any turn but a half one.
        const float turns = std::abs(std::log(aspect)) < 0.2F ? uniform[0] : std::round(2 * uniform[0]) / 2;
        const float turn = uniform[6] < distortedShare ? 2 * std::numbers::pi_v<float> * turns : 0;
        const float mirror = uniform[6] < distortedShare / 2 ? -1 : 1;
        return std::array{mirror * std::cos(turn),
                          mirror * std::sin(turn) * aspect, //
                          -std::sin(turn) / aspect,         std::cos(turn), 0.0F, 0.0F};
    });
}

Tensor blur(const Tensor& vectors, double strength, const at::Generator& generator) {
    constexpr double deviation = 0.3;
    const Tensor chosen = at::rand({vectors.size(0), 1}, generator) < distortedShare;
    // Uniform noise has the same effect as Gaussian, and is quicker to draw.
    const double reach = std::numbers::sqrt3 * deviation * strength;
    return vectors +
           sentTo(vectors.device(), at::empty(vectors.sizes()).uniform_(-reach, reach, generator).mul_(chosen));
}

} // namespace fuzzyscope
