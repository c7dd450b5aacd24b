#include "core/fuzzy/rule_base.h"

#include "core/fuzzy/operators.h"

#include <numeric>

namespace fuzzyscope {

namespace {

double squaredMiss(const RuleBase& rules, int rule, int feature, float value) {
    const double miss = rules.sharpness(rule, feature) * (value - rules.centres(rule, feature));
    return miss * miss;
}

double squaredRadiusOfRule(const RuleBase& rules, int rule, std::span<const float> features) {
    double sum = 0;
    for (int feature = 0; feature < countOf(features); ++feature)
        sum += squaredMiss(rules, rule, feature, features[feature]);
    return sum;
}

} // namespace

std::vector<float> RuleBase::featuresOf(std::span<const float> latent) const {
    std::vector<float> features(mixing.rows);
    for (int feature = 0; feature < mixing.rows; ++feature)
        features[feature] = std::inner_product(latent.begin(), latent.end(), mixing.row(feature).begin(), 0.0F);
    return features;
}

double RuleBase::squaredRadius(int term, std::span<const float> features) const {
    double nearest = HUGE_VAL;
    for (int rule = term * rulesPerClass; rule < (term + 1) * rulesPerClass; ++rule)
        nearest = std::min(nearest, squaredRadiusOfRule(*this, rule, features));
    return nearest;
}

std::vector<Firing> RuleBase::fire(std::span<const int> classes, std::span<const float> latent) const {
    const std::vector<float> features = featuresOf(latent);
    // Far from every rule all strengths round to 0, so the softmax and the order work on the radii.
    double nearest = HUGE_VAL;
    for (const int term : classes)
        nearest = std::min(nearest, squaredRadius(term, features));
    double total = 0;
    for (const int term : classes)
        total += std::exp(nearest - squaredRadius(term, features));

    std::vector<Firing> firings;
    for (const int term : classes) {
        for (int rule = term * rulesPerClass; rule < (term + 1) * rulesPerClass; ++rule) {
            Firing firing{.rule = rule, .share = std::exp(nearest - squaredRadius(term, features)) / total};
            Truth all = Truth::of(1);
            for (int feature = 0; feature < countOf(features); ++feature) {
                firing.degrees.push_back(std::exp(-squaredMiss(*this, rule, feature, features[feature])));
                all = productNorm(all, Truth::of(static_cast<float>(firing.degrees.back())));
            }
            firing.strength = all.yes;
            firings.push_back(std::move(firing));
        }
    }
    std::ranges::stable_sort(firings, {},
                             [&](const Firing& firing) { return squaredRadiusOfRule(*this, firing.rule, features); });
    return firings;
}

} // namespace fuzzyscope
