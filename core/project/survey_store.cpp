#include "core/project/survey_store.h"

namespace fuzzyscope {
namespace {

/// Raise it by two when surveySamples changes.
int surveyMethod(const SampleSet& samples) {
    return samples.sameness.orientationMatters ? 2 : 3;
}

template <typename Element>
bool fillFrom(std::span<const std::byte> blob, std::vector<Element>& elements) {
    const std::span<std::byte> bytes = std::as_writable_bytes(std::span(elements));
    if (blob.size() != bytes.size())
        return false;
    std::ranges::copy(blob, bytes.begin());
    return true;
}

} // namespace

void writeSurvey(Database& database, const Survey& survey, const SampleSet& samples) {
    Statement(database, "REPLACE INTO survey (rowid, method, links, seats) VALUES (1, ?, ?, ?)")
        .run(surveyMethod(samples), std::as_bytes(std::span(survey.nearest)), std::as_bytes(std::span(survey.seats)));
}

std::optional<Survey> readSurvey(Database& database, const SampleSet& samples) {
    const int sampleCount = samples.count();
    Statement row(database, "SELECT links, seats FROM survey WHERE method = ?", surveyMethod(samples));
    if (!row.next())
        return std::nullopt;
    Survey survey{std::vector<Link>(static_cast<std::size_t>(sampleCount) * std::min(neighboursEach, sampleCount - 1)),
                  std::vector<Seat>(sampleCount)};
    const auto isSoundLink = [&](const Link& link) {
        return link.sample >= 0 && link.sample < sampleCount && link.weight > 0 && link.weight <= 1;
    };
    const auto isSoundSeat = [](const Seat& seat) {
        return seat.cell >= 0 && seat.cell < maxCells && std::isfinite(seat.typicality);
    };
    if (fillFrom(row.blob(0), survey.nearest) && fillFrom(row.blob(1), survey.seats) &&
        std::ranges::all_of(survey.nearest, isSoundLink) && std::ranges::all_of(survey.seats, isSoundSeat))
        return survey;
    return std::nullopt;
}

} // namespace fuzzyscope
