#include "core/workflow/regression/new_regression.h"

#include "core/data/column_matching.h"
#include "core/data/levels.h"
#include "core/data/table_samples.h"
#include "core/project/project_file.h"
#include "core/project/study_store.h"
#include "core/regression/copies.h"
#include "core/regression/input_coder.h"
#include "core/regression/target_coder.h"

namespace fuzzyscope {

namespace {

void requireNarrowEnough(int columns) {
    if (columns > maxRegressionColumns)
        throw Error("the table has ", columns, " columns; the limit for a regression is ", maxRegressionColumns);
}

} // namespace

std::vector<ColumnVerdict> verdictsFor(const Table& table, const Design& design) {
    requireNarrowEnough(countOf(table.columns));
    ColumnWishes wishes = design.columns;
    wishes.kept.insert(design.categories.begin(), design.categories.end());
    std::vector<ColumnVerdict> verdicts = judgeColumns(table, wishes);
    for (int place = 0; place < countOf(verdicts); ++place) {
        if (verdicts[place].role == ColumnRole::Input &&
            (table.columns[place].isText || design.categories.contains(place))) {
            Column tidied = table.columns[place];
            tidyCategories(tidied);
            verdicts[place].note = inputNote(tidied);
        }
    }
    return verdicts;
}

Partition partitionFor(const Table& table, const Design& design, const std::vector<ColumnVerdict>& verdicts) {
    const ColumnWishes& wishes = design.columns;
    const Column& target = table.columns[wishes.target];
    if (wishes.group == wishes.target || wishes.key == wishes.target || wishes.leftOut.contains(wishes.target) ||
        design.categories.contains(wishes.target))
        throw Error("the column '", target.name, "' is the target, and can be nothing else");
    requireTarget(target);
    HoldOutRule rule = design.holdOut;
    rule.groupColumn = wishes.group.value_or(0);
    for (int place = 0; place < countOf(verdicts); ++place)
        if (verdicts[place].role == ColumnRole::Input)
            rule.inputs.push_back(place);
    Partition partition = partitionRows(table, wishes.target, rule);
    if (rule.inputs.empty())
        throw Error("no column is left to predict '", target.name, "' from",
                    verdicts.size() == 1 ? "; only one column was found"
                                         : ": the others are constant, identifiers or left out");
    return partition;
}

namespace {

/// Returns how many there are.
int appendTestRows(Table& table, const std::vector<ColumnVerdict>& verdicts, int target, const std::string& file) {
    requireTarget(table.columns[target]);
    std::vector<Need> needs(verdicts.size());
    std::ranges::transform(verdicts, needs.begin(), [](const ColumnVerdict& verdict) {
        return verdict.role == ColumnRole::Input || verdict.role == ColumnRole::Target ? Need::Required : Need::AsText;
    });
    const Table test = readTableLike(file, table, needs, target);
    if (const Column& column = test.columns[target]; column.strays.count > 0)
        throw Error(file, ", line ", column.strays.firstLine, ": the target column '", column.name,
                    "' must hold numbers, but has '", column.strays.firstText, "'");
    appendRows(table, test);
    return test.rows();
}

Study assembleStudy(Table table, const Design& design, const std::vector<ColumnVerdict>& verdicts) {
    Study study{.holdOut = design.holdOut.kind};
    for (int place = 0; place < countOf(verdicts); ++place) {
        Column& column = table.columns[place];
        const ColumnRole role = study.roles.emplace_back(verdicts[place].role);
        if ((role == ColumnRole::Input || role == ColumnRole::Group) &&
            (column.isText || design.categories.contains(place)))
            tidyCategories(column);
        study.notes.push_back(verdicts[place].note);
    }
    study.partition = partitionFor(table, design, verdicts);
    study.table = std::move(table);
    // These throw now what training would throw later.
    const std::vector<int> rows = study.partition.trainingRows();
    TargetCoder::fit(study.target(), rows, {}, true);
    InputCoder::fit(study, thinned(rows, 20'000), true);
    return study;
}

} // namespace

Study makeStudy(Table table, const Design& design) {
    const std::vector<ColumnVerdict> verdicts = verdictsFor(table, design);
    return assembleStudy(std::move(table), design, verdicts);
}

Study readStudy(const TableSource& source, std::string* understood) {
    Design design{.holdOut = source.holdOut};
    const auto resolve = [&](const std::vector<std::string>& names) {
        const auto find = [&](const std::string& wanted) { return findColumn(names, wanted, source.data); };
        design.columns.target = source.target.empty() ? countOf(names) - 1 : find(source.target);
        for (const auto& [wanted, places] : {std::pair(&source.leftOut, &design.columns.leftOut),
                                             {&source.kept, &design.columns.kept},
                                             {&source.categories, &design.categories}})
            std::ranges::transform(*wanted, std::inserter(*places, places->end()), find);
        if (!source.key.empty())
            design.columns.key = find(source.key);
        if (!source.group.empty())
            design.columns.group = find(source.group);
    };
    TableFile file;
    if (std::optional<Table> sample = sampleTable(source.data)) {
        file = {std::move(*sample), "built in"};
        resolve(namesOf(file.table.columns));
    } else {
        const auto adjust = [&](TableLayout& layout) {
            requireNarrowEnough(countOf(layout.columns));
            resolve(namesOf(layout.columns));
            const auto settle = [&](int place, bool isText) {
                layout.columns[place].isText = isText;
                layout.columns[place].isSettled = true;
            };
            for (const int place : design.categories)
                settle(place, true);
            if (design.columns.key)
                settle(*design.columns.key, true);
            // Read as numbers, a target that is text shows on which line.
            settle(design.columns.target, false);
        };
        file = readTable(source.data, {{source.hasHeader, {source.target}, source.mark}, adjust});
    }
    if (understood != nullptr)
        *understood = file.understood;
    // Test rows have no say in what a column is for.
    const std::vector<ColumnVerdict> verdicts = verdictsFor(file.table, design);
    if (!source.test.empty())
        design.holdOut.givenTestRows = appendTestRows(file.table, verdicts, design.columns.target, source.test);
    return assembleStudy(std::move(file.table), design, verdicts);
}

void createRegressionProject(const std::filesystem::path& path, const Study& study) {
    requireVacant(path);
    createProjectFile(path, ProjectKind::Regression, [&](Database& database) { writeStudy(database, study); });
}

std::string describeRows(const Study& study) {
    return describeRows(study.partition, study.holdOut);
}

std::string describeRows(const Partition& partition, HoldOut holdOut) {
    constexpr std::array ways{"at random", "by order", "by group"};
    const int rows = countOf(partition.uses);
    const int tested = partition.count(Partition::test);
    const int unused = partition.count(Partition::unused);
    return concat(rows, " rows: ", rows - tested - unused, " to train and validate (held out ",
                  ways.at(static_cast<std::size_t>(holdOut)), "), ", tested, " to test",
                  unused == 0 ? "" : concat(", ", unused, " without a target"));
}

int testRowsSeenInTraining(const Study& study) {
    const std::vector<int> originals =
        originalsOf(study.table, study.columnsFor(ColumnRole::Target)[0], study.columnsFor(ColumnRole::Input));
    return static_cast<int>(std::ranges::count_if(study.partition.rowsFor(Partition::test), [&](int row) {
        return study.partition.uses[originals[row]] != Partition::test;
    }));
}

} // namespace fuzzyscope
