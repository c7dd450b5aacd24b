#pragma once

#include "core/fuzzy/labels.h"

namespace fuzzyscope {

/// A share that was measured on a random sample.
struct Estimate {
    int right = 0;
    int total = 0;

    double share() const { return static_cast<double>(right) / total; }
    /// The ends of Wilson's 95% interval.
    double low() const { return bound(-1); }
    double high() const { return bound(1); }
    std::string text() const;

private:
    double bound(double side) const;
};

/// The samples to audit next: those without a class or an audit answer, in one fixed random order.
std::vector<int> auditQueue(const Labels& labels, int count);
/// The audit's answers that count. One is dropped once its sample has a class, since the model then learns from it.
std::vector<Answer> standingAudit(const Labels& labels);
/// How often `classes`, one for each sample, agrees with the audit.
Estimate scoreAudit(const Labels& labels, std::span<const int> classes);

} // namespace fuzzyscope
