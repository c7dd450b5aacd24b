#pragma once

#include "ui/models/tile_model.h"

namespace fuzzyscope {

/// What the label panel says around a shelf.
struct ShelfTexts {
    QString status;
    QString whenEmpty;
    /// The button that acts on the whole shelf. Empty for none.
    QString button;
    QString buttonMeaning;
};

/// `kept` is how many of a selection's tiles have not been dropped.
ShelfTexts textsFor(Shelf shelf, const Scene& scene, int tileCount, int highlighted);

} // namespace fuzzyscope
