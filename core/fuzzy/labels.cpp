#include "core/fuzzy/labels.h"

namespace fuzzyscope {

namespace {

bool contradicts(const Vocabulary& vocabulary, const Answer& earlier, const Answer& later) {
    // "Only this term is 1" after a yes to it changes nothing; any other word on the same term replaces the old one.
    if (earlier.term == later.term)
        return !(earlier.kind == AnswerKind::Yes && later.kind == AnswerKind::Degree && later.value == 1);
    const int group = vocabulary.terms[later.term].group;
    if (vocabulary.terms[earlier.term].group != group || !vocabulary.groups[group].exclusive)
        return false;
    return (later.value == 1 && earlier.value > 0) || (earlier.value == 1 && later.value > 0);
}

class LabelWriter {
public:
    LabelWriter(const Vocabulary& vocabulary, Labels& labels) : m_vocabulary(vocabulary), m_labels(labels) {
        for (int group = 0; group < countOf(vocabulary.groups); ++group)
            m_rivals.push_back(vocabulary.groups[group].exclusive ? vocabulary.termsOf(group) : std::vector<int>{});
    }

    /// What a yes implies is written first, so that an explicit answer overrules it.
    void write(const std::vector<Answer>& standing) {
        for (const Answer& answer : standing)
            if (answer.kind == AnswerKind::Yes)
                for (const int implied : m_vocabulary.terms[answer.term].implies)
                    sayYes(answer.sample, implied);
        for (const Answer& answer : standing) {
            if (answer.kind == AnswerKind::Yes)
                sayYes(answer.sample, answer.term);
            else
                sayDegree(answer);
        }
    }

private:
    void set(int sample, int term, float value) {
        m_labels.target(sample, term) = value;
        m_labels.mask(sample, term) = 1;
    }

    void sayYes(int sample, int term) {
        for (const int rival : m_rivals[m_vocabulary.terms[term].group])
            set(sample, rival, 0);
        set(sample, term, 1);
    }

    void sayDegree(const Answer& answer) {
        if (answer.value == 1) // A rival that was only implied gives way. Its mask stays as it is.
            for (const int rival : m_rivals[m_vocabulary.terms[answer.term].group])
                m_labels.target(answer.sample, rival) = 0;
        set(answer.sample, answer.term, answer.value);
    }

    const Vocabulary& m_vocabulary;
    Labels& m_labels;
    std::vector<std::vector<int>> m_rivals;
};

} // namespace

bool Labels::isLabelled(int sample) const {
    return std::ranges::any_of(mask.row(sample), [](float known) { return known > 0; });
}

int Labels::labelledCount() const {
    int count = 0;
    for (int sample = 0; sample < mask.rows; ++sample)
        count += isLabelled(sample) ? 1 : 0;
    return count;
}

std::optional<int> Labels::decidedAmong(std::span<const int> terms, int sample) const {
    if (!std::ranges::all_of(terms, [&](int term) { return mask(sample, term) > 0; }))
        return std::nullopt;
    const auto yes = std::ranges::find_if(terms, [&](int term) { return target(sample, term) == 1; });
    return yes == terms.end() ? std::nullopt : std::optional(static_cast<int>(yes - terms.begin()));
}

std::vector<int> Labels::memberCounts() const {
    std::vector<int> counts(target.columns);
    for (int sample = 0; sample < target.rows; ++sample)
        for (int term = 0; term < target.columns; ++term)
            counts[term] += target(sample, term) > 0.5F ? 1 : 0;
    return counts;
}

Labels resolveAnswers(const Vocabulary& vocabulary, int sampleCount, std::span<const Answer> answers) {
    Labels labels{Matrix(sampleCount, vocabulary.termCount()), Matrix(sampleCount, vocabulary.termCount()),
                  std::vector<int>(sampleCount, noTerm), std::vector<bool>(sampleCount)};
    std::vector<std::vector<Answer>> standing(sampleCount);
    for (int index = 0; index < countOf(answers); ++index) {
        Answer answer = answers[index];
        const int successor = vocabulary.successorOf(answer.term);
        std::vector<Answer>& own = standing[answer.sample];
        if (answer.kind == AnswerKind::Audit) {
            labels.audited[answer.sample] = successor;
            continue;
        }
        labels.skipped[answer.sample] = answer.kind == AnswerKind::Skip;
        if (answer.kind == AnswerKind::Clear)
            own.clear();
        if (answer.term == noTerm)
            continue;
        if (successor != noTerm) {
            answer.term = successor;
            if (answer.value <= 0.5F && index < vocabulary.terms[successor].answersBeforeMerge)
                continue;
        }
        // An answer with a deleted term says nothing, but what it replaced stays replaced.
        std::erase_if(own, [&](const Answer& earlier) { return contradicts(vocabulary, earlier, answer); });
        if (successor != noTerm)
            own.push_back(answer);
    }

    LabelWriter writer(vocabulary, labels);
    const std::vector<int> classes = vocabulary.classes();
    for (int sample = 0; sample < sampleCount; ++sample) {
        if (standing[sample].empty())
            continue;
        writer.write(standing[sample]);
        float strongest = 0.5F;
        for (const int term : classes) {
            if (labels.target(sample, term) > strongest) {
                strongest = labels.target(sample, term);
                labels.classOf[sample] = term;
            }
        }
    }
    return labels;
}

Labels filledIn(const Vocabulary& vocabulary, const Labels& given, const Labels& guessed) {
    Labels filled = given;
    for (int group = 0; group < countOf(vocabulary.groups); ++group) {
        const std::vector<int> terms = vocabulary.termsOf(group);
        for (int sample = 0; sample < given.mask.rows; ++sample) {
            const auto isGiven = [&](int term) { return given.mask(sample, term) > 0; };
            const auto disagrees = [&](int term) {
                return isGiven(term) && (given.target(sample, term) > 0.5F) != (guessed.target(sample, term) > 0.5F);
            };
            if (vocabulary.groups[group].exclusive && std::ranges::any_of(terms, disagrees))
                continue;
            for (const int term : terms) {
                if (isGiven(term))
                    continue;
                filled.target(sample, term) = guessed.target(sample, term);
                filled.mask(sample, term) = guessed.mask(sample, term);
            }
        }
    }
    return filled;
}

} // namespace fuzzyscope
