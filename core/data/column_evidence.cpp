#include "core/data/column_evidence.h"

#include "core/base/matrix.h"

#include <map>

namespace fuzzyscope {

namespace {

bool isDigits(std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whole numbers that never repeat, and that as numbers would lose leading zeros or last digits.
bool isSpeltIdentifier(const Evidence& column, std::size_t rows) {
    constexpr std::size_t exactDigits = 15;
    return column.seen.size() == rows && std::ranges::all_of(column.seen, isDigits) &&
           std::ranges::any_of(column.seen, [](std::string_view cell) {
               return cell.size() > 1 && (cell[0] == '0' || cell.size() > exactDigits);
           });
}

/// What follows the number in nearly every different text of the column, as in "12.5 kg". Else nothing.
std::string unitOf(const Evidence& column) {
    std::map<std::string_view, int> counts;
    int texts = 0;
    for (const std::string_view cell : column.seen) {
        if (!isTextCell(cell))
            continue;
        ++texts;
        const std::size_t end = cell.find_first_not_of("0123456789.,+- ");
        if (end != std::string_view::npos && isNumberCell(trimmed(cell.substr(0, end))))
            ++counts[cell.substr(end)];
    }
    for (const auto& [unit, count] : counts)
        if (mostlyNumbers(count, texts - count) && !mostlyNumbers(column.numbers, column.texts))
            return std::string(unit);
    return {};
}

/// Sets the mark of a column in which no cell needs one or the other. `fileLead` is the other columns' commaLead.
void settleMark(ColumnLayout& layout, const Evidence& column, int fileLead, char separator) {
    constexpr int several = 5;
    std::vector<std::string_view> marked;
    bool hasSmallWhole = false;
    for (const std::string_view cell : column.seen) {
        const std::optional<double> withPoint = numberIn(cell, DecimalMark::Point);
        if (!withPoint || std::isnan(*withPoint))
            continue;
        if (withPoint != numberIn(cell, DecimalMark::Comma))
            marked.push_back(cell);
        else
            hasSmallWhole = hasSmallWhole || (*withPoint != 0 && std::abs(*withPoint) < 1000);
    }
    layout.mark = fileLead > 0 ? DecimalMark::Comma : DecimalMark::Point;
    if (marked.empty())
        return;
    const bool isComma = marked[0].find(',') != std::string_view::npos;
    const bool isMoney = marked[0].find_first_not_of("0123456789.,+-() %") != std::string_view::npos;
    // Nobody writes 768 beside 1.838 and 3.276, and never a number with one or two decimals.
    const bool isThousands =
        isMoney || (hasSmallWhole && countOf(marked) >= several) || (isComma && separator == ',' && fileLead == 0);
    if (isThousands || fileLead == 0)
        layout.mark = isComma == isThousands ? DecimalMark::Point : DecimalMark::Comma;
    // Points in a file of commas or spaces are how every program writes decimals.
    if (!isThousands && fileLead == 0 && (isComma || separator == ';'))
        layout.doubtful = marked[0];
}

} // namespace

bool isNumberCell(std::string_view cell) {
    const std::optional<double> value = numberPreferring(cell, DecimalMark::Point);
    return value && !std::isnan(*value);
}

bool isTextCell(std::string_view cell) {
    return !numberPreferring(cell, DecimalMark::Point);
}

std::vector<Evidence> evidenceOf(std::span<const CsvRow> rows, std::size_t width) {
    std::vector<Evidence> evidence(width);
    for (const CsvRow& row : rows) {
        for (std::size_t place = 0; row.cells.size() == width && place < width; ++place) {
            Evidence& column = evidence[place];
            const std::string& cell = row.cells[place];
            column.numbers += isNumberCell(cell) ? 1 : 0;
            column.texts += isTextCell(cell) ? 1 : 0;
            column.commaLead +=
                (numberIn(cell, DecimalMark::Comma) ? 1 : 0) - (numberIn(cell, DecimalMark::Point) ? 1 : 0);
            column.seen.insert(cell);
        }
    }
    return evidence;
}

std::vector<ColumnLayout> columnLayouts(std::span<const CsvRow> rows, std::size_t width, char separator,
                                        std::optional<DecimalMark> mark) {
    std::vector<ColumnLayout> layouts;
    std::vector<CsvRow> bare(rows.begin(), rows.end());
    for (const Evidence& column : evidenceOf(rows, width))
        layouts.push_back({.unit = unitOf(column)});
    for (CsvRow& row : bare)
        for (std::size_t place = 0; place < std::min(width, row.cells.size()); ++place)
            row.cells[place] = std::string(layouts[place].withoutUnit(row.cells[place]));

    const std::vector<Evidence> evidence = evidenceOf(bare, width);
    int fileLead = 0;
    for (const Evidence& column : evidence)
        fileLead += column.commaLead;
    for (std::size_t place = 0; place < width; ++place) {
        const Evidence& column = evidence[place];
        ColumnLayout& layout = layouts[place];
        layout.isSettled = isSpeltIdentifier(column, rows.size());
        layout.isText = layout.isSettled || !mostlyNumbers(column.numbers, column.texts);
        layout.hasDates =
            std::ranges::any_of(column.seen, [](std::string_view cell) { return yearIn(cell).has_value(); });
        layout.mark = mark.value_or(column.commaLead > 0 ? DecimalMark::Comma : DecimalMark::Point);
        if (!mark && column.commaLead == 0)
            settleMark(layout, column, fileLead, separator);
    }
    return layouts;
}

} // namespace fuzzyscope
