#pragma once

#include "core/data/data_source.h"
#include "core/project/origin_store.h"

namespace fuzzyscope {

/// What to tell the user after an import.
struct ImportReport {
    int added = 0;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> notes;
    bool hasLabels = false;
    /// Whether a new project is a map of a table's rows.
    bool isOfTable = false;
    /// Of the whole project, as it now is.
    std::string summary;
};

/// Reading has the user waiting, so it takes every core.
Job readingJob(const std::stop_token& stop = {}, std::function<void(double)> progressed = {});

/// Reads the data with its labels and its metadata. `known` is the recipe of the project that it is for, or null.
Dataset readSource(const DataSource& source, const Recipe* known, const Job& job);

// Each of these lands whole or not at all, also if the job is stopped, which throws Cancelled.

/// Reads the files and stores them in a new project, which from then on needs them only to show and copy originals.
ImportReport createProject(const std::filesystem::path& path, const DataSource& source, const Job& job = readingJob());
/// Puts further samples after those that the project has. Images that it has already are left out.
ImportReport addData(const std::filesystem::path& project, const DataSource& source, const Job& job = readingJob());

} // namespace fuzzyscope
