#include "core/project/label_store.h"

namespace fuzzyscope {

void writeVocabulary(Database& database, const Vocabulary& vocabulary) {
    database.execute("DELETE FROM term_groups; DELETE FROM terms; DELETE FROM implications");
    Statement addGroup(database, "INSERT INTO term_groups VALUES (?, ?, ?)");
    for (int id = 0; id < countOf(vocabulary.groups); ++id)
        addGroup.run(id, vocabulary.groups[id].name, vocabulary.groups[id].exclusive);
    Statement addTerm(database, "INSERT INTO terms VALUES (?, ?, ?)");
    Statement addImplication(database, "INSERT INTO implications VALUES (?, ?)");
    for (int id = 0; id < vocabulary.termCount(); ++id) {
        addTerm.run(id, vocabulary.terms[id].name, vocabulary.terms[id].group);
        for (const int implied : vocabulary.terms[id].implies)
            addImplication.run(id, implied);
    }
}

Vocabulary readVocabulary(Database& database) {
    Vocabulary vocabulary;
    for (Statement row(database, "SELECT name, is_exclusive FROM term_groups ORDER BY id"); row.next();)
        vocabulary.addGroup(row.text(0), row.integer(1) != 0);
    for (Statement row(database, "SELECT name, term_group FROM terms ORDER BY id"); row.next();)
        vocabulary.addTerm(row.text(0), row.index(1, countOf(vocabulary.groups)));
    for (Statement row(database, "SELECT term, implied FROM implications ORDER BY term, implied"); row.next();)
        vocabulary.terms[row.index(0, vocabulary.termCount())].implies.push_back(row.index(1, vocabulary.termCount()));
    return vocabulary;
}

void appendAnswers(Database& database, std::span<const Answer> answers) {
    Statement last(database, "SELECT batch FROM answers ORDER BY id DESC LIMIT 1");
    const std::int64_t batch = last.next() ? last.integer(0) + 1 : 1;
    Statement insert(database, "INSERT INTO answers (batch, sample, kind, term, value) VALUES (?, ?, ?, ?, ?)");
    for (const Answer& answer : answers)
        insert.run(batch, answer.sample, nameOf(answer.kind),
                   answer.term == noTerm ? std::nullopt : std::optional(answer.term), double{answer.value});
}

std::vector<Answer> readAnswers(Database& database, int sampleCount, int termCount) {
    std::vector<Answer> answers;
    for (Statement row(database, "SELECT sample, kind, term, value FROM answers ORDER BY id"); row.next();) {
        const auto kind = fromName<AnswerKind>(row.text(1));
        const bool namesTerm = kind == AnswerKind::Yes || kind == AnswerKind::Degree;
        answers.push_back({row.index(0, sampleCount), kind, namesTerm ? row.index(2, termCount) : noTerm,
                           static_cast<float>(row.real(3))});
    }
    return answers;
}

} // namespace fuzzyscope
