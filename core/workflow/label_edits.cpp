#include "core/workflow/label_edits.h"

#include "core/data/term_names.h"
#include "core/labelling/audit.h"
#include "core/workflow/term_edits.h"

#include <set>

namespace fuzzyscope {

namespace {

std::string describeAnswers(const Draft& draft) {
    const std::vector<Answer>& answers = draft.answers;
    if (answers.empty())
        return "Nothing was answered.";
    const Answer& first = answers[0];
    // A skip that only confirms the answer before it is not worth a word.
    const auto isMain = [&](const Answer& answer) {
        return answer.kind != AnswerKind::Skip || first.kind == AnswerKind::Skip;
    };
    const auto differs = [&](const Answer& answer) {
        return isMain(answer) && (answer.kind != first.kind || answer.term != first.term);
    };
    const auto count = std::ranges::count_if(answers, isMain);
    if (std::ranges::any_of(answers, differs))
        return concat("Gave ", counted(count, "answer"), '.');
    const std::string samples = count == 1 ? draft.before.catalogue->nameOf(first.sample) : counted(count, "sample");
    if (first.term == noTerm)
        return concat(first.kind == AnswerKind::Clear ? "Cleared " : "Skipped ", samples, '.');
    const std::string& name = draft.vocabulary.terms[first.term].name;
    if (first.kind != AnswerKind::Degree)
        return concat(first.kind == AnswerKind::Audit ? "Audited " : "Labelled ", samples, " as ", name, '.');
    if (first.value == 0)
        return concat("Labelled ", samples, " as not ", name, '.');
    return concat("Labelled ", samples, " as ", name, " to degree ", first.value, '.');
}

std::string describeImport(const Draft& draft, const char* kind) {
    return concat("Added ", counted(countOf(draft.answers), kind), " and ",
                  counted(draft.vocabulary.termCount() - draft.before.vocabulary.termCount(), "new term"), '.');
}

void requireClasses(const Draft& draft) {
    for (const Answer& answer : draft.answers)
        if (answer.kind == AnswerKind::Audit && answer.term != noTerm && draft.vocabulary.terms[answer.term].group != 0)
            throw Error("an audit asks for the class, and '", draft.vocabulary.terms[answer.term].name, "' is not one");
}

} // namespace

LabelEdit giveAnswers(std::vector<Answer> answers) {
    return [answers = std::move(answers)](Draft& draft) {
        draft.answers = answers;
        requireClasses(draft);
        return describeAnswers(draft);
    };
}

LabelEdit giveAnswersNaming(const std::string& name, std::vector<Answer> answers) {
    return [name, answers = std::move(answers)](Draft& draft) {
        const bool isNew = findTerm(draft.vocabulary, cleanName(name)) == noTerm;
        if (isNew)
            addTerm(name, 0)(draft);
        const int term = findTerm(draft.vocabulary, cleanName(name));
        std::vector<Answer> named = answers;
        for (Answer& answer : named)
            if (answer.kind != AnswerKind::Skip)
                answer.term = term;
        return giveAnswers(std::move(named))(draft) + (isNew ? " That is a new class." : "");
    };
}

LabelEdit setLabel(int sample, std::vector<std::optional<float>> targets) {
    return [sample, targets = std::move(targets)](Draft& draft) {
        const Vocabulary& vocabulary = draft.vocabulary;
        draft.answers.push_back({sample, AnswerKind::Clear});
        std::vector<Answer> degrees;
        for (const int term : vocabulary.termsInUse())
            if (term < countOf(targets) && targets[term])
                degrees.push_back({0, AnswerKind::Degree, term, *targets[term]});
        const Labels wanted = resolveAnswers(vocabulary.afterEveryMerge(), 1, degrees);
        for (const Answer& degree : degrees)
            if (wanted.target(0, degree.term) != degree.value)
                throw Error("the group '", vocabulary.groups[vocabulary.terms[degree.term].group].name,
                            "' is exclusive, so if one of its terms is 1 the others must be 0");
        // A plain yes is kept as one, so that it also rules out the classes that are met later.
        const std::vector<Answer> yes{{0, AnswerKind::Yes, wanted.classOf[0]}};
        const Labels plain = resolveAnswers(vocabulary, 1, yes);
        for (Answer answer : wanted.classOf[0] != noTerm && plain.target == wanted.target && plain.mask == wanted.mask
                                 ? yes
                                 : degrees) {
            answer.sample = sample;
            draft.answers.push_back(answer);
        }
        return concat("Edited the label of ", draft.before.catalogue->nameOf(sample), '.');
    };
}

LabelEdit importLabels(const std::filesystem::path& file) {
    return [file](Draft& draft) { return giveLabels(readLabelFile(file, *draft.before.catalogue))(draft); };
}

LabelEdit giveLabels(std::vector<LabelRow> rows) {
    return [rows = std::move(rows)](Draft& draft) {
        draft.answers = bindToTerms(rows, draft.vocabulary);
        std::set<int> changed;
        for (const Answer& answer : draft.answers)
            if (const int old = draft.before.labels.classOf[answer.sample];
                answer.kind == AnswerKind::Yes && old != noTerm && old != answer.term &&
                draft.vocabulary.terms[answer.term].group == 0)
                changed.insert(answer.sample);
        return describeImport(draft, "answer") +
               (changed.empty() ? ""
                                : concat(" That replaces the class of ", counted(countOf(changed), "sample"),
                                         ", such as ", draft.before.catalogue->nameOf(*changed.begin()), '.'));
    };
}

LabelEdit importAudit(const std::filesystem::path& file) {
    return [file](Draft& draft) {
        importLabels(file)(draft);
        const Labels& labels = draft.before.labels;
        std::set<int> fresh;
        for (Answer& answer : draft.answers) {
            if (answer.kind != AnswerKind::Yes && answer.kind != AnswerKind::Skip)
                throw Error(file.string(), ": an audit takes a class or a skip, but ",
                            draft.before.catalogue->nameOf(answer.sample), " has another answer");
            answer.kind = AnswerKind::Audit;
            if (labels.classOf[answer.sample] == noTerm && !labels.audited.contains(answer.sample))
                fresh.insert(answer.sample);
        }
        requireClasses(draft);
        // Answers for samples of the user's own choice would make the interval a lie.
        for (const int sample : auditQueue(labels, countOf(fresh)))
            if (!fresh.contains(sample))
                throw Error(file.string(), " leaves out ", draft.before.catalogue->nameOf(sample),
                            ", which the audit drew; give it a class, or the value skip");
        return describeImport(draft, "audit answer");
    };
}

LabelEdit releaseAudit() {
    return [](Draft& draft) {
        draft.answers = standingAudit(draft.before.labels);
        return concat("Turned ", counted(countOf(draft.answers), "audit answer"), " into labels.");
    };
}

} // namespace fuzzyscope
