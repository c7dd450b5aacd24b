#include "core/regression/column_roles.h"

#include "core/base/column_looks.h"
#include "core/regression/input_coder.h"

namespace fuzzyscope {

namespace {

std::string joined(const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : "; ") + second;
}

ColumnVerdict verdictOn(const Table& table, int place, const ColumnWishes& wishes) {
    const Column& column = table.columns[place];
    const int missing = missingCount(column);
    if (place == wishes.target)
        return {
            ColumnRole::Target,
            joined(column.remark, missing == 0 ? "" : counted(missing, "row") + " without a value, not trained on")};
    if (place == wishes.group)
        return {ColumnRole::Group, "whole groups are held out, so it is no input"};
    if (place == wishes.key)
        return {ColumnRole::Key, "copied into the predictions"};
    if (wishes.leftOut.contains(place))
        return {ColumnRole::LeftOut, ""};
    if (isConstant(column))
        return {ColumnRole::LeftOut, missing > 0 ? "it is empty" : "it is the same in every row"};
    if (!wishes.kept.contains(place) && looksLikeId(table, place))
        return {ColumnRole::LeftOut,
                column.isText ? "its texts hardly repeat, as an identifier's" : "it looks like an identifier", true};
    return {ColumnRole::Input, inputNote(column)};
}

} // namespace

std::vector<ColumnVerdict> judgeColumns(const Table& table, const ColumnWishes& wishes) {
    std::vector<ColumnVerdict> verdicts;
    verdicts.reserve(table.columns.size());
    for (int place = 0; place < countOf(table.columns); ++place)
        verdicts.push_back(verdictOn(table, place, wishes));
    // With nothing else to go by, a column that counts the rows is a position or a time.
    for (std::size_t place = 0; place < verdicts.size(); ++place)
        if (verdicts[place].looksLikeId && !table.columns[place].isText &&
            !isNamedLikeAnId(table.columns[place].name) &&
            std::ranges::count(verdicts, ColumnRole::Input, &ColumnVerdict::role) == 0)
            verdicts[place] = {};
    auto key = verdicts.end();
    for (auto verdict = verdicts.begin(); verdict != verdicts.end() && !wishes.key; ++verdict) {
        const auto isNamedSo = [&](auto own) { return isNamedLikeAnId(table.columns[own - verdicts.begin()].name); };
        if (verdict->looksLikeId && (key == verdicts.end() || (isNamedSo(verdict) && !isNamedSo(key))))
            key = verdict;
    }
    if (key != verdicts.end())
        *key = {ColumnRole::Key, key->note + ", so it is no input, but is copied into the predictions", true};
    return verdicts;
}

void requireTarget(const Column& column) {
    if (column.strays.count > 0)
        throw Error("the target column '", column.name, "' must hold numbers, but line ", column.strays.firstLine,
                    " has '", column.strays.firstText, "'");
    if (column.isText)
        throw Error("the target column '", column.name, "' holds text, such as '",
                    column.levels.empty() ? "" : column.levels[0], "'; a regression needs numbers");
    if (missingCount(column) == countOf(column.values))
        throw Error("the target column '", column.name, "' is empty");
    if (SortedValues(column, firstRows(countOf(column.values))).isConstant())
        throw Error("the target column '", column.name, "' has the same value in every row");
}

std::string describeStrays(const Strays& strays) {
    if (strays.count == 0)
        return {};
    return concat("'", strays.firstText, "' on line ", strays.firstLine,
                  strays.count == 1 ? " counts" : concat(" and ", counted(strays.count - 1, "more text"), " count"),
                  " as missing");
}

std::string inputNote(const Column& column) {
    const int missing = missingCount(column);
    std::string note = column.isText ? "" : column.remark;
    const auto add = [&](const std::string& part) { note = joined(note, part); };
    if (column.isText) {
        std::vector<int> counts(column.levels.size());
        for (const double level : column.values)
            if (!std::isnan(level))
                ++counts[static_cast<std::size_t>(level)];
        const auto common = std::min<std::int64_t>(
            std::ranges::count_if(counts, [](int count) { return count >= fewestInCategory; }), mostCategories);
        add(concat(counts.size(), counts.size() == 1 ? " category" : " categories"));
        if (common < countOf(counts))
            add(concat(countOf(counts) - common, " too rare to learn, taken as an average one"));
    }
    if (missing > 0)
        add(concat(counted(missing, "cell"), " missing, ",
                   column.isText ? "taken as a category" : "filled with the median and flagged"));
    add(describeStrays(column.strays));
    return note;
}

} // namespace fuzzyscope
