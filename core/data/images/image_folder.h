#pragma once

#include "core/base/job.h"
#include "core/data/catalogue.h"
#include "core/data/images/image_recipe.h"

namespace fuzzyscope {

/// The images below a folder.
struct ImageListing {
    std::filesystem::path folder;
    /// Relative to the folder, in the order of their bytes.
    std::vector<std::string> files;
    /// Sub-folders that could not be read.
    std::vector<SkippedFile> skipped;
    /// Files of other kinds. Hidden ones and those that systems leave behind are not even counted.
    int others = 0;
};

/// Links are followed, and no folder is read twice. A single image stands for a folder with nothing else in it.
ImageListing listImages(const std::filesystem::path& path, const Job& job);

struct FolderImages {
    ImageSet images;
    ImageRecipe recipe;
    /// For each image, its place in the listing.
    std::vector<int> places;
    std::vector<SkippedFile> skipped;
};

/// Reads on all of the job's threads. With a `known` recipe the wishes have no say. With `most`, that many are read,
/// from all over the listing. Throws if there is not one readable image.
FolderImages readImageFiles(const ImageListing& listing, const ImageWishes& wishes, const ImageRecipe* known,
                            std::optional<int> most, const Job& job);

} // namespace fuzzyscope
