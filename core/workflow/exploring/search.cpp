#include "core/workflow/exploring/search.h"

#include "core/base/ranks.h"
#include "core/exploring/expression.h"
#include "core/workflow/prediction.h"

#include <QRegularExpression>
#include <numeric>

namespace fuzzyscope {

namespace {

std::function<bool(const std::string&)> matcherFor(const std::string& name) {
    const QString wanted = QString::fromStdString(name).normalized(QString::NormalizationForm_C);
    const auto tidy = [](const std::string& id) {
        return QString::fromStdString(id).normalized(QString::NormalizationForm_C);
    };
    if (!wanted.contains('*') && !wanted.contains('?'))
        return [=](const std::string& id) { return tidy(id).contains(wanted, Qt::CaseInsensitive); };
    // Qt's own wildcards stop at a slash, and take brackets for a set of letters.
    const QString pattern = QRegularExpression::escape(wanted).replace("\\*", ".*").replace("\\?", ".");
    const QRegularExpression whole("(^|/)" + pattern + "\\z", QRegularExpression::CaseInsensitiveOption);
    return [=](const std::string& id) { return tidy(id).contains(whole); };
}

void keepLabelState(std::vector<int>& samples, const ProjectState& project, const Query& query,
                    std::span<const int> bestClasses) {
    const std::vector<int>& given = project.labelling->labels.classOf;
    const std::vector<int> predicted =
        query.state == LabelState::Mispredicted ? project.predictions() : std::vector<int>();
    std::erase_if(samples, [&](int sample) {
        if (query.inClass != noTerm && bestClasses[sample] != query.inClass)
            return true;
        if (query.state == LabelState::NotGiven)
            return given[sample] != noTerm;
        if (query.state == LabelState::Spread || query.state == LabelState::None)
            return given[sample] != noTerm || (bestClasses[sample] == noTerm) == (query.state == LabelState::Spread);
        return query.state != LabelState::Any &&
               (given[sample] == noTerm || (!predicted.empty() && predicted[sample] == given[sample]));
    });
}

} // namespace

Findings search(const ProjectState& project, const Query& query, int mostRanked, std::span<const int> bestClasses,
                const Strangeness* strangeness) {
    if (query.needsPlaces() || query.needsStrangeness())
        requireModel(project);
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    const LatentMap nowhere;
    const LatentMap& map = project.model ? project.model->map : nowhere;
    const TermReader terms(vocabulary, map.terms);

    Findings findings{std::vector<int>(project.samples->count())};
    std::vector<int>& matches = findings.matches;
    std::iota(matches.begin(), matches.end(), 0);
    std::vector<float> truths;
    if (!query.where.empty()) {
        truths = Expression(query.where, vocabulary, terms).truthsAt(terms, map.positions);
        const float highest =
            std::accumulate(truths.begin(), truths.end(), 0.0F, [](float a, float b) { return std::fmax(a, b); });
        // Where nothing is true at all, half of nothing must not let everything in.
        findings.threshold = query.atLeast.value_or(std::max(highest / 2.0, 0.001));
        std::erase_if(matches, [&](int sample) { return !(truths[sample] >= findings.threshold); });
    }
    keepLabelState(matches, project, query, bestClasses);
    if (!query.name.empty()) {
        const Catalogue& catalogue = project.origin->catalogue;
        const auto fits = matcherFor(query.name);
        std::erase_if(matches, [&](int sample) {
            return !fits(catalogue.idOf(sample)) &&
                   !(catalogue.keys && fits(catalogue.keys->text(catalogue.keys->values[sample])));
        });
    }

    if (query.order == Order::Natural && truths.empty()) {
        for (const int sample : std::span(matches).first(std::min(mostRanked, countOf(matches))))
            findings.ranked.emplace_back(sample, NAN);
        return findings;
    }
    const auto scoreOf = [&](int sample) -> float {
        if (query.needsStrangeness())
            return (query.order == Order::Novelty ? strangeness->novelty : strangeness->reconstruction)[sample];
        if (query.order == Order::Nearest)
            return std::sqrt(squaredDistance(map.positions.row(sample), map.positions.row(query.near)));
        return query.order == Order::Doubt ? static_cast<float>(terms.doubt(map.positions.row(sample)))
                                           : truths[sample];
    };
    const float sign = query.order == Order::Nearest ? 1 : -1;
    for (const auto& [key, index] :
         lowestOf(countOf(matches), mostRanked, [&](int own) { return sign * scoreOf(matches[own]); }))
        findings.ranked.emplace_back(matches[index], sign * key);
    return findings;
}

} // namespace fuzzyscope
