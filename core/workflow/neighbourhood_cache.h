#pragma once

#include "core/labelling/neighbourhood.h"

#include <filesystem>
#include <memory>
#include <mutex>

namespace fuzzyscope {

/// A project's neighbourhood, which is made when some thread first needs it and is then kept in the project file.
class NeighbourhoodCache {
public:
    NeighbourhoodCache(std::filesystem::path project, std::shared_ptr<const SampleSet> samples)
        : m_project(std::move(project)), m_samples(std::move(samples)) {}

    /// Throws Cancelled if the job is stopped first.
    std::shared_ptr<const Neighbourhood> get(const Job& job);

private:
    std::filesystem::path m_project;
    std::shared_ptr<const SampleSet> m_samples;
    std::timed_mutex m_mutex;
    std::shared_ptr<const Neighbourhood> m_neighbourhood;
};

} // namespace fuzzyscope
