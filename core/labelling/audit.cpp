#include "core/labelling/audit.h"

#include "core/base/shuffle.h"

#include <iomanip>

namespace fuzzyscope {

double Estimate::bound(double side) const {
    constexpr double z = 1.959964;
    const double spread = z * std::sqrt(right * (1 - share()) + z * z / 4);
    return std::clamp((right + z * z / 2 + side * spread) / (total + z * z), 0.0, 1.0);
}

std::string Estimate::text() const {
    return concat(std::fixed, std::setprecision(1), 100 * share(), "% (", 100 * low(), " to ", 100 * high(), ')');
}

std::vector<int> auditQueue(const Labels& labels, int count) {
    std::vector<int> queue;
    for (const int sample : shuffledRange(countOf(labels.classOf), 3))
        if (countOf(queue) < count && labels.classOf[sample] == noTerm && !labels.audited.contains(sample))
            queue.push_back(sample);
    return queue;
}

std::vector<Answer> standingAudit(const Labels& labels) {
    std::vector<Answer> answers;
    for (const auto& [sample, term] : labels.audited)
        if (term != noTerm && labels.classOf[sample] == noTerm)
            answers.push_back({sample, AnswerKind::Yes, term});
    return answers;
}

Estimate scoreAudit(const Labels& labels, std::span<const int> classes) {
    Estimate estimate;
    for (const Answer& answer : standingAudit(labels)) {
        ++estimate.total;
        estimate.right += classes[answer.sample] == answer.term ? 1 : 0;
    }
    return estimate;
}

} // namespace fuzzyscope
