#include "core/project/label_store.h"

#include "core/project/term_store.h"

namespace fuzzyscope {

namespace {

std::int64_t advanceRevision(Database& database) {
    const std::int64_t revision = readRevision(database) + 1;
    Statement(database, "REPLACE INTO label_revision (rowid, revision) VALUES (1, ?)").run(revision);
    return revision;
}

} // namespace

std::int64_t readRevision(Database& database) {
    Statement row(database, "SELECT revision FROM label_revision");
    return row.next() ? row.integer(0) : 0;
}

Journal readJournal(Database& database, int sampleCount, int termCount) {
    Journal journal{readRevision(database)};
    for (Statement row(database, "SELECT id, description, changes_terms, is_undone FROM steps ORDER BY id");
         row.next();)
        (row.integer(3) != 0 ? journal.undone : journal.done)
            .push_back({row.integer(0), row.text(1), row.integer(2) != 0});
    std::ranges::reverse(journal.undone);

    std::vector<std::int64_t> stepOf;
    Statement row(database, "SELECT sample, kind, term, value, step FROM answers WHERE step <= ? ORDER BY id",
                  journal.done.empty() ? 0 : journal.done.back().id);
    while (row.next()) {
        const auto kind = fromName<AnswerKind>(row.text(1));
        const bool namesTerm =
            kind == AnswerKind::Yes || kind == AnswerKind::Degree || (kind == AnswerKind::Audit && !row.isNull(2));
        journal.answers.push_back({row.index(0, sampleCount), kind, namesTerm ? row.index(2, termCount) : noTerm,
                                   static_cast<float>(row.real(3))});
        stepOf.push_back(row.integer(4));
    }
    for (Step& step : journal.done)
        step.answersAfter = static_cast<int>(std::ranges::upper_bound(stepOf, step.id) - stepOf.begin());
    return journal;
}

void appendAnswers(Database& database, std::span<const Answer> answers, std::int64_t step) {
    Statement insert(database,
                     "INSERT INTO answers (step, sample, kind, term, value) VALUES (?, ?, ?, nullif(?, -1), ?)");
    for (const Answer& answer : answers)
        insert.run(step, answer.sample, nameOf(answer.kind), answer.term, double{answer.value});
}

void appendStep(Database& database, Journal& journal, const std::string& description, std::span<const Answer> answers,
                const Vocabulary& before, const Vocabulary& after) {
    if (!journal.undone.empty()) {
        for (const char* table : {"answers", "term_groups", "terms", "implications", "pins"})
            if (database.hasTable(table))
                database.execute(
                    concat("DELETE FROM ", table, " WHERE step IN (SELECT id FROM steps WHERE is_undone)"));
        database.execute("DELETE FROM steps WHERE is_undone");
        journal.undone.clear();
    }
    // The revision is the step's id, so no id is ever used twice.
    journal.revision = advanceRevision(database);
    journal.answers.insert(journal.answers.end(), answers.begin(), answers.end());
    const Step& step =
        journal.done.emplace_back(Step{journal.revision, description, before != after, countOf(journal.answers)});
    Statement(database, "INSERT INTO steps VALUES (?, ?, ?, 0)").run(step.id, description, step.changesTerms);
    appendAnswers(database, answers, step.id);
    if (step.changesTerms) {
        writeVocabulary(database, before, step.id);
        writeVocabulary(database, after);
    }
}

void toggleStep(Database& database, const Step& step) {
    advanceRevision(database);
    Statement(database, "UPDATE steps SET is_undone = NOT is_undone WHERE id = ?").run(step.id);
    if (!step.changesTerms)
        return;
    const Vocabulary present = readVocabulary(database);
    writeVocabulary(database, present.revertedTo(readVocabulary(database, step.id)));
    writeVocabulary(database, present, step.id);
}

} // namespace fuzzyscope
