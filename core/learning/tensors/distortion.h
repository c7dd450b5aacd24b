#pragma once

#include "core/learning/tensors/torch.h"

namespace fuzzyscope {

/// Turns, stretches, shears and shifts most of the images a little, and never flips one. The rest stay as they are:
/// if only distorted images met the losses, the encoder would learn to tell the two kinds apart.
Tensor distort(const Tensor& images, double strength, const at::Generator& generator, bool keepsSize = false);
/// Turns most of the images by any angle, and mirrors half of those.
Tensor turnFreely(const Tensor& images, const at::Generator& generator);
/// Adds noise to most of the vectors.
Tensor blur(const Tensor& vectors, double strength, const at::Generator& generator);

} // namespace fuzzyscope
