#pragma once

#include "core/learning/tensors/layers.h"

namespace fuzzyscope {

/// Fills an empty encoder and decoder, for images of any shape. The encoder puts out a mean and a raw scale for each
/// latent dimension, and the decoder a logit for each value of the image.
void buildNetwork(const Architecture& architecture, Stack& encoder, Stack& decoder);
/// The same for vectors.
void buildDenseNetwork(const Architecture& architecture, Stack& encoder, Stack& decoder);

} // namespace fuzzyscope
