#include "core/workflow/neighbourhood_cache.h"

#include "core/project/project_file.h"
#include "core/project/survey_store.h"

namespace fuzzyscope {

std::shared_ptr<const Neighbourhood> NeighbourhoodCache::get(const Job& job) {
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20)))
        if (job.stop.stop_requested())
            throw Cancelled();
    if (m_neighbourhood)
        return m_neighbourhood;

    Database database = openProjectFile(m_project);
    std::optional<Survey> survey = readSurvey(database, *m_samples);
    if (!survey) {
        survey = surveySamples(*m_samples, job);
        try {
            database.write([&] { writeSurvey(database, *survey, *m_samples); });
        } catch (const Error&) {
            // A project that cannot be written to still gets its hints, and is surveyed again the next time.
        }
    }
    m_neighbourhood = std::make_shared<Neighbourhood>(*survey);
    return m_neighbourhood;
}

} // namespace fuzzyscope
