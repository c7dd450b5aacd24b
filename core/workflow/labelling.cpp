#include "core/workflow/labelling.h"

#include "core/data/term_names.h"
#include "core/project/origin_store.h"
#include "core/project/term_store.h"

namespace fuzzyscope {

namespace {

SharedLabelling resolved(Vocabulary vocabulary, Journal journal, const std::shared_ptr<const Catalogue>& catalogue) {
    Labels labels = resolveAnswers(vocabulary, catalogue->count(), journal.answers);
    return std::make_shared<Labelling>(
        Labelling{std::move(vocabulary), std::move(labels), std::move(journal), catalogue});
}

void check(const Draft& draft) {
    if (draft.vocabulary.termCount() > maxTerms)
        throw Error("a project can have ", maxTerms, " terms at most, counting those merged or deleted");
    for (const Answer& answer : draft.answers)
        if (answer.term != noTerm)
            draft.vocabulary.requireInUse(answer.term);
}

} // namespace

SharedLabelling readLabelling(Database& database, const std::shared_ptr<const Catalogue>& catalogue,
                              SharedLabelling known) {
    if (known && known->journal.revision == readRevision(database))
        return known;
    const int sampleCount = catalogue->count();
    requireSampleCount(database, sampleCount);
    Vocabulary vocabulary = readVocabulary(database);
    Journal journal = readJournal(database, sampleCount, vocabulary.termCount());
    return resolved(std::move(vocabulary), std::move(journal), catalogue);
}

LabelChange changeLabels(Database& database, const SharedLabelling& known, const LabelEdit& edit) {
    LabelChange change;
    database.write([&] {
        const SharedLabelling before = readLabelling(database, known->catalogue, known);
        Draft draft{*before, before->vocabulary};
        change = {before, edit(draft)};
        check(draft);
        if (draft.answers.empty() && draft.vocabulary == before->vocabulary)
            return;
        Journal journal = before->journal;
        appendStep(database, journal, change.news, draft.answers, before->vocabulary, draft.vocabulary);
        change.labelling = resolved(std::move(draft.vocabulary), std::move(journal), known->catalogue);
    });
    return change;
}

LabelChange changeLabels(Database& database, const SharedLabelling& known, TimeTravel direction) {
    const bool undoes = direction == TimeTravel::Undo;
    LabelChange change;
    database.write([&] {
        const SharedLabelling before = readLabelling(database, known->catalogue, known);
        const std::vector<Step>& steps = undoes ? before->journal.done : before->journal.undone;
        if (steps.empty())
            throw Error("there is nothing to ", undoes ? "undo" : "redo");
        toggleStep(database, steps.back());
        change = {readLabelling(database, known->catalogue, nullptr),
                  (undoes ? "Undone: " : "Redone: ") + steps.back().description};
    });
    return change;
}

} // namespace fuzzyscope
