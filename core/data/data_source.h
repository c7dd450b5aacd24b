#pragma once

#include "core/data/dataset.h"

namespace fuzzyscope {

inline constexpr const char* mnistName = "mnist";

/// What becomes of the labels that a source has.
enum class LabelUse {
    Given,
    Ignored,
    /// The user does not see them, and they score the user's own.
    Hidden,
};

/// The files that make a project, or that add to one. An empty path is a part that is left out.
struct DataSource {
    std::filesystem::path data;
    /// They take the place of any that the data holds itself.
    std::filesystem::path labels;
    std::filesystem::path testData;
    std::filesystem::path testLabels;
    /// Terms that exist before any label names them.
    Vocabulary vocabulary;
    LabelUse labelUse = LabelUse::Given;
    ReadingWishes wishes;
    std::filesystem::path testEmbeddings;
    std::filesystem::path metadata;
    bool orientationMatters = true;

    DataSource forPractice() const {
        DataSource practice = *this;
        practice.labelUse = LabelUse::Hidden;
        return practice;
    }
};

/// What `data` stands for: a built-in sample with its labels and test set, or else a file or a folder.
DataSource resolveData(const std::string& data);

/// The labels that MNIST's way of naming files puts beside `images`, if they are there.
std::optional<std::filesystem::path> labelsBeside(const std::filesystem::path& images);

} // namespace fuzzyscope
