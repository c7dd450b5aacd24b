#include "core/labelling/spreading.h"

#include <utility>

namespace fuzzyscope {

namespace {

/// Each sample starts from its cell's scores, and two steps along the graph then move the borders off the cells'.
Matrix sampleScores(const Neighbourhood& near, const GroupScores& group) {
    Matrix scores(near.graph.sampleCount(), group.scores.columns);
    for (int sample = 0; sample < scores.rows; ++sample)
        scores.setRow(sample, group.scores.row(near.cellOf(sample)));
    for (int step = 0; step < 2; ++step) {
        for (const GroupScores::Witness& witness : group.witnesses) {
            for (float& score : scores.row(witness.sample))
                score *= 1 - witness.trust;
            scores(witness.sample, witness.column) += witness.trust;
        }
        scores = near.graph.smoothed(scores);
    }
    return scores;
}

Guess guessAt(int sample, const Matrix& scores, const GroupScores& group, const Labels& labels) {
    Guess guess;
    float best = 0;
    float second = 0;
    for (int column = 0; column < scores.columns; ++column) {
        const int term = group.terms[column];
        const float score = scores(sample, column);
        if (labels.target(sample, term) > 0.5F)
            return {};
        // A no rules a class out. A degree leaves it in the running, but is not to be rounded up.
        if ((labels.mask(sample, term) > 0 && labels.target(sample, term) == 0) || score <= second)
            continue;
        guess.rival = score > best ? std::exchange(guess.term, term) : term;
        second = score > best ? std::exchange(best, score) : score;
    }
    // Either answers nearby speak for the winner, or they have ruled its rivals out.
    const bool isSupported = best > group.prior + 0.15F;
    const bool isLeftOver = group.terms.size() > 1 && (group.witnesses.empty() || best > group.prior / 2) &&
                            second < 0.75F * std::min(best, group.prior);
    if ((!isSupported && !isLeftOver) || guess.term == noTerm || labels.mask(sample, guess.term) > 0)
        return {};
    guess.confidence = 1 - second / best;
    if (second < group.prior)
        guess.rival = noTerm;
    return guess;
}

/// The cells judge a lone answer best, and the nearest samples one among many, so both have a say.
std::vector<Dispute> disputesOf(const GroupScores& group, const Matrix& scores) {
    std::vector<Dispute> disputes;
    for (const GroupScores::Witness& witness : group.witnesses) {
        const float nearby = scores(witness.sample, witness.rival) - scores(witness.sample, witness.column);
        disputes.push_back({witness.sample, group.terms[witness.rival],
                            witness.rival == witness.column ? -1 : (std::min(witness.dispute, 1.0F) + 3 * nearby) / 4});
    }
    std::ranges::stable_sort(disputes, std::greater{}, &Dispute::strength);
    return disputes;
}

bool followsFromTheClass(const Vocabulary& vocabulary, int group) {
    const std::vector<int> classes = vocabulary.classes();
    const auto decides = [&](int term) {
        return std::ranges::any_of(vocabulary.terms[term].implies,
                                   [&](int implied) { return vocabulary.terms[implied].group == group; });
    };
    return vocabulary.groups[group].exclusive && !classes.empty() && std::ranges::all_of(classes, decides);
}

void guessOtherTerms(const Neighbourhood& near, const Vocabulary& vocabulary, const Labels& labels, int group,
                     std::vector<Answer>& guesses) {
    constexpr float sureEnough = 0.3F;
    const GroupScores cells = scoreGroup(near, vocabulary, labels, group);
    const Matrix scores = sampleScores(near, cells);
    for (int sample = 0; sample < scores.rows; ++sample) {
        if (vocabulary.groups[group].exclusive) {
            if (const Guess guess = guessAt(sample, scores, cells, labels); guess.confidence > sureEnough)
                guesses.push_back({sample, AnswerKind::Yes, guess.term});
            continue;
        }
        for (int column = 0; column < scores.columns; ++column)
            if (const float lean = 2 * scores(sample, column) - 1;
                std::abs(lean) > sureEnough && labels.mask(sample, cells.terms[column]) == 0)
                guesses.push_back({sample, AnswerKind::Degree, cells.terms[column], lean > 0 ? 1.0F : 0.0F});
    }
}

} // namespace

std::vector<int> Spread::bestClasses(const Labels& given) const {
    std::vector<int> best = given.classOf;
    for (int sample = 0; sample < countOf(best); ++sample)
        if (best[sample] == noTerm)
            best[sample] = classes[sample].term;
    return best;
}

Spread spreadAnswers(const Neighbourhood& near, const Vocabulary& vocabulary, const Labels& labels) {
    Spread spread{.classes = std::vector<Guess>(labels.mask.rows)};
    if (vocabulary.groups.empty()) {
        spread.cells = {.scores = Matrix(near.cellCount(), 0), .weights = std::vector<float>(near.cellCount())};
        return spread;
    }
    spread.cells = scoreGroup(near, vocabulary, labels, 0);
    const Matrix scores = sampleScores(near, spread.cells);
    for (int sample = 0; sample < scores.rows; ++sample)
        spread.classes[sample] = guessAt(sample, scores, spread.cells, labels);
    spread.disputes = disputesOf(spread.cells, scores);
    for (int group = 1; group < countOf(vocabulary.groups); ++group)
        if (!vocabulary.termsOf(group).empty() && !followsFromTheClass(vocabulary, group))
            guessOtherTerms(near, vocabulary, labels, group, spread.others);
    return spread;
}

Labels withGuesses(const Vocabulary& vocabulary, const Labels& given, const Spread& spread) {
    constexpr float sureEnough = 0.3F;
    std::vector<Answer> guesses = spread.others;
    for (int sample = 0; sample < countOf(spread.classes); ++sample)
        if (spread.classes[sample].confidence > sureEnough)
            guesses.push_back({sample, AnswerKind::Yes, spread.classes[sample].term});
    return filledIn(vocabulary, given, resolveAnswers(vocabulary.afterEveryMerge(), given.mask.rows, guesses));
}

} // namespace fuzzyscope
