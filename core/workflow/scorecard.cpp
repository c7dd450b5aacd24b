#include "core/workflow/scorecard.h"

#include "core/data/term_names.h"
#include "core/labelling/selection.h"

#include <iomanip>
#include <set>
#include <utility>

namespace fuzzyscope {

namespace {

struct RoundEnd {
    const Step* step;
    int answered;
};

/// A round is ten answers, and later a seventh of all so far. It ends with a step.
std::vector<RoundEnd> roundEnds(const Journal& journal, int sampleCount) {
    std::vector<RoundEnd> ends;
    std::vector<bool> hasAnswer(sampleCount);
    int answered = 0;
    int played = 0;
    for (const Step& step : journal.done) {
        for (; played < step.answersAfter; ++played) {
            const Answer& answer = journal.answers[played];
            if (answer.kind == AnswerKind::Skip || answer.kind == AnswerKind::Audit)
                continue;
            const bool has = answer.kind != AnswerKind::Clear;
            answered += static_cast<int>(has) - static_cast<int>(hasAnswer[answer.sample]);
            hasAnswer[answer.sample] = has;
        }
        const int before = ends.empty() ? 0 : ends.back().answered;
        if (answered >= before + std::max(10, before / 7))
            ends.push_back({&step, answered});
    }
    // Clearing may have taken answers back. The present state is added by the caller.
    while (!ends.empty() && ends.back().answered >= answered)
        ends.pop_back();
    return ends;
}

/// Each sample's true class as the user calls it. A class under a name of the user's own stands for the true class
/// that most of its answers have.
std::vector<int> truthInTheUsersTerms(const std::vector<std::string>& names, const Labelling& labelling) {
    const std::map<std::string, int> known = classesByName(labelling.vocabulary);
    std::map<std::string, int> numbers;
    std::vector<int> termOf;
    std::vector<int> truth;
    for (const std::string& name : names) {
        const auto [entry, isNew] = numbers.try_emplace(name, countOf(numbers));
        if (isNew)
            termOf.push_back(known.contains(nameKey(name)) ? known.at(nameKey(name)) : noTerm);
        truth.push_back(entry->second);
    }
    for (const int term : labelling.vocabulary.classes()) {
        if (std::ranges::count(termOf, term) > 0)
            continue;
        std::vector<int> members;
        for (int sample = 0; sample < countOf(truth); ++sample)
            if (labelling.labels.classOf[sample] == term)
                members.push_back(sample);
        if (const int majority = majorityClass(members, truth); majority != noTerm && termOf[majority] == noTerm)
            termOf[majority] = term;
    }
    for (int& number : truth)
        number = termOf[number];
    return truth;
}

/// The share of the samples to which both give the same class. If `orNone`, no class in both counts too.
double agreement(std::span<const int> one, std::span<const int> other, bool orNone) {
    int same = 0;
    for (std::size_t sample = 0; sample < one.size(); ++sample)
        same += one[sample] == other[sample] && (orNone || one[sample] != noTerm) ? 1 : 0;
    return static_cast<double>(same) / static_cast<double>(one.size());
}

std::string percentText(double share) {
    return concat(std::fixed, std::setprecision(1), 100 * share, '%');
}

/// It reads neither test scores nor hidden labels, so it says in practice what it would say in earnest.
void giveVerdict(Scorecard& card, const ProjectState& project, const std::vector<const std::vector<int>*>& classes,
                 std::span<const int> predictions) {
    constexpr int roundsJudged = 3;
    constexpr double changeWorthTenAnswers = 0.002;
    constexpr double agreementThatSuffices = 0.995;
    const std::vector<int>& now = *classes.back();
    const int last = countOf(card.rounds) - 1;
    const bool isAllGiven = project.labelling->labels.classlessCount() == 0;
    std::string reason = "Every sample has a given class.";
    if (!isAllGiven) {
        if (last < roundsJudged) {
            card.advice = "Go on: it takes four rounds of ten answers to see whether they still pay.";
            return;
        }
        const std::vector<int>& then = *classes[last - roundsJudged];
        const int answers = card.rounds[last].answered - card.rounds[last - roundsJudged].answered;
        const double changed = 1 - agreement(now, then, true);
        reason = concat("The last ", answers, " answers changed ", percentText(changed), " of the labels.");
        const bool metNewClass = std::set(now.begin(), now.end()).size() > std::set(then.begin(), then.end()).size();
        if (changed > changeWorthTenAnswers * answers / 10 || metNewClass) {
            card.advice = concat("Go on. ", reason, metNewClass ? " They also met a new class." : "");
            return;
        }
        reason = "Further rounds have stopped paying. " + reason;
    }
    const double learnt = predictions.empty() ? 0 : agreement(now, predictions, false);
    const Run* run = project.currentRun();
    const bool isBest = run != nullptr && run->options.preset == Preset::Best && !run->options.background;
    card.verdict = isBest || learnt >= agreementThatSuffices ? Verdict::Stop : Verdict::TryBest;
    const bool wasShort = run == nullptr || run->options.background;
    const std::string next = wasShort ? ", so give it a whole run: fast, or best if you can spare the minutes."
                                      : ", so try the preset best.";
    const std::string model =
        learnt == 0 ? " No model has learnt them yet" : " The model agrees with " + percentText(learnt);
    card.advice = concat(reason, model, card.verdict == Verdict::Stop ? ", so you can stop." : next);
}

} // namespace

std::string Accuracy::text() const {
    if (audit.total == 0 && !truth)
        return "not audited";
    return concat(audit.total > 0 ? audit.text() + " in the audit" : "", audit.total > 0 && truth ? ", " : "",
                  truth ? percentText(*truth) + " of the hidden labels" : "");
}

std::optional<Scorecard> Scorekeeper::score(const ProjectState& project, const Spreading& now,
                                            const std::function<bool()>& givesWay) {
    const Vocabulary& vocabulary = now.labelling->vocabulary;
    const Labels& labels = now.labelling->labels;
    const Journal& journal = now.labelling->journal;
    for (int term = 0; term < vocabulary.termCount(); ++term) {
        if (term == countOf(m_successors))
            m_successors.push_back(vocabulary.successorOf(term));
        if (std::exchange(m_successors[term], vocabulary.successorOf(term)) != vocabulary.successorOf(term))
            m_classesAfter.clear();
    }

    Scorecard card;
    std::vector<const std::vector<int>*> classes;
    for (const auto [step, answered] : roundEnds(journal, labels.mask.rows)) {
        if (!m_classesAfter.contains(step->id)) {
            if (givesWay && givesWay())
                return std::nullopt;
            const Labels then =
                resolveAnswers(vocabulary, labels.mask.rows, std::span(journal.answers).first(step->answersAfter));
            m_classesAfter[step->id] = spreadAnswers(*now.near, vocabulary, then).bestClasses(then);
        }
        card.rounds.push_back({answered});
        classes.push_back(&m_classesAfter[step->id]);
    }
    const std::vector<int> present = now.spread.bestClasses(labels);
    card.rounds.push_back({labels.labelledCount()});
    classes.push_back(&present);

    const std::vector<int> truth =
        project.trueClasses ? truthInTheUsersTerms(*project.trueClasses, *now.labelling) : std::vector<int>();
    const auto accuracyOf = [&](const std::vector<int>& claimed) {
        return Accuracy{scoreAudit(labels, claimed),
                        truth.empty() ? std::nullopt : std::optional(agreement(claimed, truth, false))};
    };
    const std::vector<int> nothing(labels.mask.rows, noTerm);
    for (std::size_t round = 0; round < classes.size(); ++round) {
        card.rounds[round].changed = 1 - agreement(*classes[round], round == 0 ? nothing : *classes[round - 1], true);
        card.rounds[round].spread = accuracyOf(*classes[round]);
    }
    const std::vector<int> predictions = project.predictions();
    if (!predictions.empty() && predictions != nothing)
        card.model = accuracyOf(predictions);
    giveVerdict(card, project, classes, predictions);
    return card;
}

} // namespace fuzzyscope
