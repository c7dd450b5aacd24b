#pragma once

#include "core/data/table_file.h"
#include "core/regression/column_roles.h"

namespace fuzzyscope {

/// What the user decides about a table.
struct Design {
    ColumnWishes columns;
    /// Numbers that are codes, such as those of regions.
    std::set<int> categories;
    HoldOutRule holdOut;
};

// A preview shows these two, which are the steps of makeStudy that change nothing.
std::vector<ColumnVerdict> verdictsFor(const Table& table, const Design& design);
/// Throws, saying why, if the design leaves nothing to learn.
Partition partitionFor(const Table& table, const Design& design, const std::vector<ColumnVerdict>& verdicts);

/// Throws, saying why, if no model could be trained on it.
Study makeStudy(Table table, const Design& design);

/// The same wishes as a command gives them: each column by its name, or by its number from 1.
struct TableSource {
    /// A file, or the name of a built-in sample.
    std::string data;
    /// A file of test rows with the same columns, or empty.
    std::string test;
    std::string target;
    std::vector<std::string> leftOut;
    std::vector<std::string> kept;
    std::vector<std::string> categories;
    std::string key;
    std::string group;
    std::optional<bool> hasHeader;
    std::optional<DecimalMark> mark;
    HoldOutRule holdOut;
};

/// A built-in sample needs no target named. `understood` is set to how the file was read.
Study readStudy(const TableSource& source, std::string* understood = nullptr);

/// From then on, the project needs none of the files.
void createRegressionProject(const std::filesystem::path& path, const Study& study);

/// Such as "5000 rows: 4500 to train and validate (held out at random), 500 to test".
std::string describeRows(const Study& study);
std::string describeRows(const Partition& partition, HoldOut holdOut);

/// How many test rows are copies of other rows. Only test rows from a file can be.
int testRowsSeenInTraining(const Study& study);

} // namespace fuzzyscope
