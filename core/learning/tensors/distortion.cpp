#include "core/learning/tensors/distortion.h"

#include "core/learning/tensors/layers.h"

namespace fuzzyscope {

Tensor distort(const Tensor& images, double strength, const at::Generator& generator) {
    constexpr float distortedShare = 0.8F;
    const std::int64_t count = images.size(0);
    const Tensor draws = at::rand({count, 7}, generator);
    const Tensor transforms = at::empty({count, 3, 2});
    const auto uniform = draws.accessor<float, 2>();
    for (std::int64_t image = 0; image < count; ++image) {
        const float own = uniform[image][6] < distortedShare ? static_cast<float>(strength) : 0;
        const auto within = [&](int draw, float limit) { return (2 * uniform[image][draw] - 1) * limit * own; };
        const float turn = within(0, 0.25F);
        const float wide = std::exp(within(1, 0.15F));
        const float tall = std::exp(within(2, 0.1F));
        const std::array transposed{wide * std::cos(turn),
                                    tall * std::sin(turn), //
                                    within(3, 0.2F) - wide * std::sin(turn),
                                    tall * std::cos(turn), //
                                    within(4, 0.12F),
                                    within(5, 0.12F)};
        std::ranges::copy(transposed, transforms.data_ptr<float>() + image * transposed.size());
    }

    // at::affine_grid_generator would build the pixel grid once for every image.
    const auto centres = [&](std::int64_t side) { return (2 * at::arange(side, images.options()) + 1) / side - 1; };
    const std::vector<Tensor> axes = at::meshgrid({centres(images.size(1)), centres(images.size(2))}, "ij");
    const Tensor pixels = at::stack({axes[1], axes[0], at::ones_like(axes[0])}, 2).view({1, -1, 3});
    const Tensor grid = at::bmm(pixels.expand({count, -1, -1}), transforms.to(images.device()));

    // Repeating the border, rather than padding with 0, assumes nothing about the background's colour.
    constexpr int bilinear = 0;
    constexpr int border = 1;
    return channelsLast(at::grid_sampler(channelsFirst(images), grid.view({count, images.size(1), images.size(2), 2}),
                                         bilinear, border, /*align_corners=*/false));
}

} // namespace fuzzyscope
