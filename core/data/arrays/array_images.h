#pragma once

#include "core/data/arrays/array_file.h"
#include "core/data/images/image_recipe.h"

namespace fuzzyscope {

/// How the values of one sample make a picture.
struct PictureLayout {
    ImageShape shape;
    /// Whether each channel is whole before the next begins.
    bool isPlanar = false;
};

/// For an array of 3 or 4 dimensions. The channels are last, or straight after the samples if there are fewer there.
PictureLayout layoutOfAxes(const ArrayFile& array);
/// For rows that may be square pictures, in grey or colour: the layout in which a pixel is most like the one below.
/// Unless `isSure`, it is nothing if the rows do not look like pictures in any.
std::optional<PictureLayout> layoutOfRows(const Matrix& rows, bool isSure);

/// Values wider than a byte are scaled from 0..1 or 0..255 if they roughly fill that, else from their own extremes.
/// Images for an existing project pass its range as `known`, so that one value means one brightness in both, and are
/// refused if they do not fit it.
ImageSet imagesIn(const ArrayFile& array, const PictureLayout& layout, const ImageRecipe& recipe,
                  std::optional<ValueRange> known, const Job& job);

} // namespace fuzzyscope
