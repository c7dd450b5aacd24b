#pragma once

#include "core/data/images/raster.h"

#include <optional>

namespace fuzzyscope {

inline constexpr int smallestWorkingSide = 4;
inline constexpr int largestWorkingSide = 512;

/// What the user says of the working copies. The rest is worked out.
struct ImageWishes {
    /// The longer side.
    std::optional<int> side;
    /// Shrinks all images alike and fills in around them, instead of scaling each to fit.
    bool pad = false;
    bool grey = false;
    bool firstPageOnly = false;
    /// The model does not read the images, so they can be larger.
    bool onlyShown = false;
};

/// How any image becomes a working copy. A project keeps it, so that later images are treated like the first.
struct ImageRecipe {
    ImageShape shape;
    /// The size of padded images against that of their originals. Empty if each is scaled to fit.
    std::optional<double> padZoom;
    bool firstPageOnly = false;
    /// For each channel of the images with more than 8 bits, and of stacks. Empty until there is such an image.
    std::vector<ValueRange> contrast;
    /// The grey behind what is clear. Empty until there is such an image.
    std::optional<int> backdrop;

    RasterWishes decoding() const { return {2 * std::max(shape.height, shape.width), firstPageOnly}; }
    bool operator==(const ImageRecipe&) const = default;
};

/// What a recipe needs to know of one image.
struct ImageTraits {
    /// At its full size, with 1 channel for grey however that is stored.
    ImageShape shape;
    bool isStack = false;
    /// For each channel, without its outliers. Empty for plain 8-bit images.
    std::vector<ValueRange> values;
    /// The mean brightness of what shows, if anything is clear.
    std::optional<double> visible;
};

ImageTraits traitsOf(const Raster& raster);

/// `some` must not be empty. `count` is the number of all images.
ImageRecipe chooseRecipe(const std::vector<ImageTraits>& some, int count, const ImageWishes& wishes);
/// Settles what a recipe still leaves open.
void completeRecipe(ImageRecipe& recipe, const std::vector<ImageTraits>& some);
/// Throws if the recipe's contrast would leave nearly nothing of these images.
void requireSameContrast(const ImageRecipe& recipe, const std::vector<ImageTraits>& some, const std::string& name);
/// Whether a recipe that was chosen without this image might have been another with it.
bool isSurprise(const Raster& raster, const ImageRecipe& recipe, const ImageWishes& wishes);

/// Throws if they would pass a limit.
ImageSet blankImages(ImageShape shape, int count);

} // namespace fuzzyscope
