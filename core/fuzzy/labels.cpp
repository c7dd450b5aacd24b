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

std::vector<int> Labels::memberCounts() const {
    std::vector<int> counts(target.columns);
    for (int sample = 0; sample < target.rows; ++sample)
        for (int term = 0; term < target.columns; ++term)
            counts[term] += target(sample, term) > 0.5F ? 1 : 0;
    return counts;
}

Labels resolveAnswers(const Vocabulary& vocabulary, int sampleCount, std::span<const Answer> answers) {
    std::vector<std::vector<Answer>> standing(sampleCount);
    for (const Answer& answer : answers) {
        std::vector<Answer>& own = standing[answer.sample];
        if (answer.kind == AnswerKind::Clear) {
            own.clear();
        } else if (answer.kind != AnswerKind::Skip) {
            std::erase_if(own, [&](const Answer& earlier) { return contradicts(vocabulary, earlier, answer); });
            own.push_back(answer);
        }
    }

    const Matrix empty(sampleCount, vocabulary.termCount());
    Labels labels{empty, empty, std::vector<int>(sampleCount, noTerm)};
    LabelWriter writer(vocabulary, labels);
    const std::vector<int> classes = vocabulary.classes();
    for (int sample = 0; sample < sampleCount; ++sample) {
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

} // namespace fuzzyscope
