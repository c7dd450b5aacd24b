#include "core/project/survey_store.h"

#include "core/base/bytes.h"

namespace fuzzyscope {

namespace {

/// Raise it by two when surveySamples changes.
int surveyMethod(const SampleSet& samples) {
    return samples.sameness.orientationMatters ? 2 : 3;
}

} // namespace

void writeSurvey(Database& database, const Survey& survey, const SampleSet& samples) {
    Statement(database, "REPLACE INTO survey (rowid, method, links, seats) VALUES (1, ?, ?, ?)")
        .run(surveyMethod(samples), bytesOf(survey.nearest), bytesOf(survey.seats));
}

std::optional<Survey> readSurvey(Database& database, const SampleSet& samples) {
    const int sampleCount = samples.count();
    Statement row(database, "SELECT links, seats FROM survey WHERE method = ?", surveyMethod(samples));
    if (!row.next())
        return std::nullopt;
    Survey survey{valuesIn<Link>(row.blob(0)), valuesIn<Seat>(row.blob(1))};
    const auto isSoundLink = [&](const Link& link) {
        return link.sample >= 0 && link.sample < sampleCount && link.weight > 0 && link.weight <= 1;
    };
    const auto isSoundSeat = [](const Seat& seat) {
        return seat.cell >= 0 && seat.cell < maxCells && std::isfinite(seat.typicality);
    };
    if (countOf(survey.nearest) == sampleCount * std::min(neighboursEach, sampleCount - 1) &&
        countOf(survey.seats) == sampleCount && std::ranges::all_of(survey.nearest, isSoundLink) &&
        std::ranges::all_of(survey.seats, isSoundSeat))
        return survey;
    return std::nullopt;
}

} // namespace fuzzyscope
