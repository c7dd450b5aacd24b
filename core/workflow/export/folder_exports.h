#pragma once

#include "core/base/names.h"
#include "core/workflow/project_state.h"

namespace fuzzyscope {

// Each fills a folder that is new or empty, leaves nothing if it fails or is stopped, and returns what to tell the
// user.

/// Which of a sample's classes counts.
enum class ClassKind { Labels, Given, Predictions };

template <>
struct Names<ClassKind> {
    static constexpr std::array list{"labels", "given", "predictions"};
};

/// Copies the originals into a folder for each class, and those without one into _unlabelled. Images from an array are
/// written as PNG files. Without a `selection` it takes all.
std::string exportImages(const ProjectState& project, const std::filesystem::path& folder, ClassKind kind,
                         const std::optional<std::vector<int>>& selection, const Job& job);

/// The given labels as targets.npy and masks.npy, with ids.csv for their rows and terms.csv for their columns.
std::string exportTargets(const ProjectState& project, const std::filesystem::path& folder);

/// model.safetensors and model.json.
std::string exportModel(const ProjectState& project, const std::filesystem::path& folder);

} // namespace fuzzyscope
