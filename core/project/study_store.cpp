#include "core/project/study_store.h"

#include "core/base/bytes.h"

namespace fuzzyscope {

namespace {

bool isSound(const Column& column) {
    return std::ranges::all_of(column.values, [&](double value) {
        return std::isnan(value) ||
               (column.isText ? value >= 0 && value < countOf(column.levels) : std::isfinite(value));
    });
}

bool isSound(const Study& study) {
    if (std::ranges::count(study.roles, ColumnRole::Target) != 1 || study.target().isText)
        return false;
    const Partition& partition = study.partition;
    const std::vector<double>& target = study.target().values;
    for (std::size_t row = 0; row < target.size(); ++row)
        if (partition.uses[row] < Partition::unused || partition.uses[row] >= mostFolds ||
            std::isnan(target[row]) != (partition.uses[row] == Partition::unused))
            return false;
    for (int fold = 0; fold < std::max(partition.folds(), 1); ++fold)
        if (partition.count(fold) == 0)
            return false;
    return partition.count(Partition::test) > 0 &&
           (partition.folds() > 1 || partition.count(Partition::neverValidates) > 0);
}

} // namespace

void writeStudy(Database& database, const Study& study) {
    Statement(database, "INSERT INTO study VALUES (?, ?, ?)")
        .run(study.table.hasHeader, nameOf(study.holdOut), bytesOf(study.partition.uses));
    Statement addColumn(database, "INSERT INTO columns VALUES (?, ?, ?, ?, ?, ?)");
    Statement addLevel(database, "INSERT INTO levels VALUES (?, ?, ?)");
    for (int place = 0; place < countOf(study.roles); ++place) {
        const Column& column = study.table.columns[place];
        addColumn.run(place, column.name, column.isText, nameOf(study.roles[place]), study.notes[place],
                      bytesOf(column.values));
        for (int level = 0; level < countOf(column.levels); ++level)
            addLevel.run(place, level, column.levels[level]);
    }
}

Study readStudy(Database& database) {
    Statement row(database, "SELECT has_header, hold_out, row_uses FROM study");
    database.require(row.next(), "its table is missing");
    Study study{.table = {.hasHeader = row.integer(0) != 0},
                .holdOut = database.decoded([&] { return fromName<HoldOut>(row.text(1)); }),
                .partition = {valuesIn<std::int8_t>(row.blob(2))}};
    std::vector<Column>& columns = study.table.columns;
    for (Statement column(database, "SELECT name, is_text, role, note, cells FROM columns ORDER BY id");
         column.next();) {
        columns.push_back({column.text(0), column.integer(1) != 0, valuesIn<double>(column.blob(4))});
        study.roles.push_back(database.decoded([&] { return fromName<ColumnRole>(column.text(2)); }));
        study.notes.push_back(column.text(3));
        database.require(columns.back().values.size() == study.partition.uses.size(), "its columns differ in length");
    }
    for (Statement level(database, "SELECT column_id, text FROM levels ORDER BY column_id, level"); level.next();)
        columns[level.index(0, countOf(columns))].levels.push_back(level.text(1));
    database.require(std::ranges::all_of(columns, [](const Column& column) { return isSound(column); }) &&
                         isSound(study),
                     "its table does not make sense");
    return study;
}

} // namespace fuzzyscope
