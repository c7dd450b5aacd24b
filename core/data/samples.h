#pragma once

#include "core/fuzzy/vocabulary.h"

#include <filesystem>
#include <optional>

namespace fuzzyscope {

inline constexpr const char* mnistName = "mnist";

/// The files that make a project. An empty path is a part that is left out.
struct DataSource {
    std::filesystem::path images;
    std::filesystem::path labels;
    std::filesystem::path testImages;
    std::filesystem::path testLabels;
    /// Terms that exist before any label names them.
    Vocabulary vocabulary;
    /// Labels that the user does not see, and that score their progress.
    std::filesystem::path hiddenLabels;

    /// The same images with nothing known about them, and the labels hidden.
    DataSource forPractice() const { return {images, {}, testImages, testLabels, {}, labels}; }
};

/// What `data` stands for: a built-in sample with its labels and test set, or else a file of images.
DataSource resolveData(const std::string& data);

/// The labels that MNIST's way of naming files puts beside `images`, if they are there.
std::optional<std::filesystem::path> labelsBeside(const std::filesystem::path& images);

} // namespace fuzzyscope
