#include "core/labelling/group_scores.h"

#include "core/labelling/cell_posterior.h"

namespace fuzzyscope {

namespace {

using Witness = GroupScores::Witness;

/// Samples of one cell are too alike for hundreds of answers about them to be independent.
constexpr float heaviestCell = 5;

struct PartialAnswer {
    int cell;
    float value;
};

/// A term that nobody has said anything about must not win by default where the others are weak.
std::vector<int> termsSpokenOf(const std::vector<int>& terms, const Labels& labels) {
    std::vector<bool> spoken(terms.size());
    bool anyYes = false;
    for (int sample = 0; sample < labels.mask.rows; ++sample) {
        const bool decided = std::ranges::any_of(terms, [&](int term) { return labels.target(sample, term) > 0.5F; });
        anyYes = anyYes || decided;
        for (int column = 0; column < countOf(terms); ++column)
            if ((decided ? labels.target : labels.mask)(sample, terms[column]) > 0)
                spoken[column] = true;
    }
    std::vector<int> kept;
    for (int column = 0; column < countOf(terms); ++column)
        if (spoken[column] || !anyYes)
            kept.push_back(terms[column]);
    return kept;
}

/// Scores the cells from the witnesses, and finds what each witness's cell would score without it.
CellPosterior hearWitnesses(const Neighbourhood& near, GroupScores& group) {
    std::vector<float> trusts(near.cellCount());
    for (const Witness& witness : group.witnesses)
        trusts[near.cellOf(witness.sample)] += witness.trust;
    Matrix surprises(near.cellCount(), countOf(group.terms), -group.prior);
    for (const Witness& witness : group.witnesses)
        surprises(near.cellOf(witness.sample), witness.column) += witness.trust / trusts[near.cellOf(witness.sample)];
    group.weights = trusts;
    for (float& weight : group.weights)
        weight = std::min(weight, heaviestCell);
    CellPosterior posterior(near.kernel, group.weights);
    group.scores = posterior.shift(surprises);
    for (float& score : group.scores.values)
        score += group.prior;

    // Leaving one answer out has a closed form: its miss grows by 1 / (1 - leverage).
    for (Witness& witness : group.witnesses) {
        const int cell = near.cellOf(witness.sample);
        const float weight = witness.trust * group.weights[cell] / trusts[cell];
        const float leverage = std::min(posterior.varianceAt(cell) * weight / answerNoise, 0.99F);
        float rival = 0;
        witness.rival = witness.column;
        for (int column = 0; column < group.scores.columns; ++column) {
            if (column != witness.column && group.scores(cell, column) > rival) {
                rival = group.scores(cell, column);
                witness.rival = column;
            }
        }
        witness.dispute = (rival + 1 - group.scores(cell, witness.column)) / (1 - leverage) - 1;
    }
    return posterior;
}

/// Returns whether any trust changed enough to matter. A term's least disputed answer keeps its full weight, or a
/// class that has just been met would be argued away.
bool weighWitnesses(GroupScores& group, const Labels& labels) {
    constexpr float tolerated = 0.3F;
    constexpr float strictness = 300;
    std::vector<float> leastDispute(group.terms.size(), std::numeric_limits<float>::max());
    for (const Witness& witness : group.witnesses)
        leastDispute[witness.column] = std::min(leastDispute[witness.column], witness.dispute);
    float change = 0;
    for (Witness& witness : group.witnesses) {
        const bool stands = labels.skipped[witness.sample] || witness.dispute == leastDispute[witness.column];
        const float trust = stands ? 1 : 1 / (1 + strictness * std::max(witness.dispute - tolerated, 0.0F));
        change = std::max(change, std::abs(trust - witness.trust));
        witness.trust = trust;
    }
    return change > 0.05F;
}

/// "Not this", "only this", degrees and tags each speak of one term, so each term gets a regression of its own.
void hearPartialAnswers(const std::vector<std::vector<PartialAnswer>>& answers, const CellPosterior& posterior,
                        GroupScores& group) {
    if (std::ranges::all_of(answers, &std::vector<PartialAnswer>::empty))
        return;
    const Matrix covariance = posterior.covariance();
    for (int column = 0; column < countOf(answers); ++column) {
        std::vector<float> weights(covariance.rows);
        Matrix surprises(covariance.rows, 1);
        for (const auto [cell, value] : answers[column])
            surprises(cell, 0) += (value - group.scores(cell, column) - surprises(cell, 0)) / ++weights[cell];
        for (float& weight : weights)
            weight = std::min(weight, heaviestCell);
        const Matrix shift = CellPosterior(covariance, weights).shift(surprises);
        for (int cell = 0; cell < covariance.rows; ++cell)
            group.scores(cell, column) += shift(cell, 0);
    }
}

} // namespace

GroupScores scoreGroup(const Neighbourhood& near, const Vocabulary& vocabulary, const Labels& labels, int group) {
    const bool exclusive = vocabulary.groups[group].exclusive;
    GroupScores result{exclusive ? termsSpokenOf(vocabulary.termsOf(group), labels) : vocabulary.termsOf(group)};
    const std::vector<int>& terms = result.terms;
    // One more than there are, for a term that has not been met yet.
    result.prior = exclusive ? 1 / static_cast<float>(terms.size() + 1) : 0.5F;

    std::vector<std::vector<PartialAnswer>> partial(terms.size());
    for (int sample = 0; sample < labels.mask.rows; ++sample) {
        if (const std::optional<int> column = labels.decidedAmong(terms, sample); exclusive && column) {
            result.witnesses.push_back({sample, *column});
            continue;
        }
        for (int column = 0; column < countOf(terms); ++column)
            if (labels.mask(sample, terms[column]) > 0)
                partial[column].push_back({near.cellOf(sample), labels.target(sample, terms[column])});
    }

    // Where the answers outnumber the cells, a wrong one is simply outvoted.
    const int reweighings = countOf(result.witnesses) > 2 * near.cellCount() ? 0 : 2;
    for (int round = 0;; ++round) {
        const CellPosterior posterior = hearWitnesses(near, result);
        if (round == reweighings || !weighWitnesses(result, labels)) {
            hearPartialAnswers(partial, posterior, result);
            return result;
        }
    }
}

} // namespace fuzzyscope
