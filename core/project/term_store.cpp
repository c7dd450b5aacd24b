#include "core/project/term_store.h"

#include "core/base/matrix.h"
#include "core/project/project_file.h"

#include <limits>

namespace fuzzyscope {

namespace {

void writePins(Database& database, const Vocabulary& vocabulary, std::int64_t step) {
    if (database.hasTable("pins"))
        Statement(database, "DELETE FROM pins WHERE step = ?").run(step);
    for (int term = 0; term < vocabulary.termCount(); ++term) {
        if (const std::optional<Pin>& pin = vocabulary.terms[term].pin) {
            addExploringTables(database);
            const auto [centre, major, minor, angle] = pin->contour;
            Statement(database, "INSERT INTO pins VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
                .run(step, term, centre.x, centre.y, pin->holdsShape, major, minor, angle);
        }
    }
}

void readPins(Database& database, Vocabulary& vocabulary, std::int64_t step) {
    if (!database.hasTable("pins"))
        return;
    Statement row(database, "SELECT term, x, y, major, minor, angle, holds_shape FROM pins WHERE step = ?", step);
    while (row.next()) {
        const Pin pin{{{row.real(1), row.real(2)}, row.real(3), row.real(4), row.real(5)}, row.integer(6) != 0};
        database.require(pin.isSound(), "a pin is off the map");
        vocabulary.terms[row.index(0, vocabulary.termCount())].pin = pin;
    }
}

} // namespace

void writeVocabulary(Database& database, const Vocabulary& vocabulary, std::int64_t step) {
    for (const char* sql : {"DELETE FROM term_groups WHERE step = ?", "DELETE FROM terms WHERE step = ?",
                            "DELETE FROM implications WHERE step = ?"})
        Statement(database, sql).run(step);
    Statement addGroup(database, "INSERT INTO term_groups VALUES (?, ?, ?, ?, ?)");
    for (int id = 0; id < countOf(vocabulary.groups); ++id) {
        const Group& group = vocabulary.groups[id];
        addGroup.run(step, id, group.name, group.exclusive, group.deleted);
    }
    Statement addTerm(database, "INSERT INTO terms VALUES (?, ?, ?, ?, nullif(?, -1), ?, ?, ?, ?)");
    Statement addImplication(database, "INSERT INTO implications VALUES (?, ?, ?)");
    for (int id = 0; id < vocabulary.termCount(); ++id) {
        const Term& term = vocabulary.terms[id];
        addTerm.run(step, id, term.name, term.group, term.successor, term.firstName, term.shade, term.colour,
                    term.answersBeforeMerge);
        for (const int implied : term.implies)
            addImplication.run(step, id, implied);
    }
    writePins(database, vocabulary, step);
}

Vocabulary readVocabulary(Database& database, std::int64_t step) {
    constexpr int any = std::numeric_limits<int>::max();
    constexpr int colours = 1 << 24;
    Vocabulary vocabulary;
    Statement group(database, "SELECT name, is_exclusive, is_deleted FROM term_groups WHERE step = ? ORDER BY id",
                    step);
    while (group.next())
        vocabulary.groups.push_back({group.text(0), group.integer(1) != 0, group.integer(2) != 0});
    Statement row(database,
                  "SELECT name, term_group, successor, first_name, shade, colour, answers_before_merge "
                  "FROM terms WHERE step = ? ORDER BY id",
                  step);
    while (row.next())
        vocabulary.terms.push_back({row.text(0),
                                    row.index(1, countOf(vocabulary.groups)),
                                    {},
                                    row.isNull(2) ? noTerm : row.index(2, any),
                                    row.text(3),
                                    row.index(4, colours),
                                    row.isNull(5) ? std::nullopt : std::optional(row.index(5, colours)),
                                    row.index(6, any)});
    for (const Term& term : vocabulary.terms)
        database.require(term.successor == noTerm ||
                             (term.successor < vocabulary.termCount() && vocabulary.isInUse(term.successor) &&
                              vocabulary.terms[term.successor].group == term.group),
                         "a term was merged into one that is missing");
    Statement pair(database, "SELECT term, implied FROM implications WHERE step = ? ORDER BY rowid", step);
    while (pair.next())
        vocabulary.terms[pair.index(0, vocabulary.termCount())].implies.push_back(
            pair.index(1, vocabulary.termCount()));
    readPins(database, vocabulary, step);
    return vocabulary;
}

} // namespace fuzzyscope
