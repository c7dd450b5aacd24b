#pragma once

#include "core/data/images/image_recipe.h"

namespace fuzzyscope {

/// Rounds, and cuts off what is outside 0..255. NaN becomes 0.
inline std::uint8_t toByte(float value) {
    const float raised = value + 0.5F;
    return static_cast<std::uint8_t>(raised > 0 ? (raised < 255 ? raised : 255) : 0);
}

/// Sets the contrast, puts the backdrop behind, scales without changing the proportions, and fills what is left with
/// the colour of the image's border. Throws if its channels do not suit the recipe.
void makeWorkingCopy(const Raster& raster, const ImageRecipe& recipe, std::span<std::uint8_t> copy);

/// Another release of a decoder may round differently, so a little is allowed for.
bool areSameImage(std::span<const std::uint8_t> one, std::span<const std::uint8_t> other);
/// Whether the file is there, and is still the image that the working copy was made from.
bool isOriginalOf(const std::filesystem::path& file, const ImageRecipe& recipe, std::span<const std::uint8_t> copy);

/// An original to look at: with the project's contrast, its own colours and proportions, and at most `side` pixels.
ImageSet readOriginal(const std::filesystem::path& file, const ImageRecipe& recipe, int side);

} // namespace fuzzyscope
