#include "core/data/table_layout.h"

#include "core/base/error.h"
#include "core/base/table.h"
#include "core/data/arff.h"
#include "core/data/column_evidence.h"
#include "core/data/csv.h"
#include "core/data/row_splitter.h"
#include "core/data/table_heading.h"
#include "core/data/text_file.h"

#include <QString>
#include <map>
#include <set>

namespace fuzzyscope {

namespace {

constexpr int sampledLines = 1000;

double cleannessOf(const std::string& cell) {
    if (cell.empty() || isNumberCell(cell))
        return 1;
    return cell.find_first_of(",;\t|") == std::string::npos ? 0.9 : 0.5;
}

SampledLines sampleWith(char separator, std::string_view lines, const LayoutHints& hints) {
    SampledLines sample{separator, trialRows(lines, separator)};
    // Files that were joined end to end repeat their header, which must not pass for a row.
    std::set<std::vector<std::string>> wordy;
    std::erase_if(sample.rows, [&](const CsvRow& row) {
        return std::ranges::all_of(row.cells, isTextCell) && !wordy.insert(row.cells).second;
    });
    std::map<std::size_t, int> widths;
    for (const CsvRow& row : sample.rows)
        ++widths[row.cells.size()];
    int most = 0;
    for (const auto& [width, count] : widths)
        if (count >= most)
            std::tie(sample.width, most) = std::pair(width, count);
    // The right separator makes rows of one width, with few of the others left in their cells outside of numbers.
    double clean = 0;
    for (const CsvRow& row : sample.rows)
        for (const std::string& cell : std::span(row.cells).first(row.cells.size() == sample.width ? sample.width : 0))
            clean += cleannessOf(cell);
    sample.fit = most == 0 ? 0 : clean / static_cast<double>(sample.width * sample.rows.size());
    // One column is unlikely, unless it has a name that is expected: its commas are then decimal marks.
    const auto isExpected = [&](const CsvRow& row) { return row.cells.size() == 1 && hasALikelyName(row, hints); };
    if (sample.width == 1)
        sample.fit *= isExpected(sample.rows[0]) ? 1.2 : 0.6;
    return sample;
}

SampledLines bestSample(std::string_view head, const LayoutHints& hints) {
    constexpr int fewestLines = 40;
    constexpr std::size_t enoughBytes = 256U << 10U;
    std::string_view rest = head;
    for (int line = 0; line < fewestLines || (line < sampledLines && head.size() - rest.size() < enoughBytes); ++line)
        takeLine(rest);
    SampledLines best;
    // On a tie the earlier wins: commas may be decimal marks, and spaces may follow any separator.
    for (const char separator : {'\t', ';', '|', ',', whitespace})
        if (SampledLines sample = sampleWith(separator, head.substr(0, head.size() - rest.size()), hints);
            sample.fit > best.fit * (separator == whitespace && best.width > 1 && best.separator != ',' ? 1.15 : 1.001))
            best = std::move(sample);
    return best;
}

void nameColumns(TableLayout& layout, std::vector<std::string> names) {
    names.resize(layout.columns.size());
    std::set<std::string> taken;
    for (int place = 0; place < countOf(names); ++place) {
        const std::string own =
            names[place].empty() ? unnamedColumn(place) : withoutFormulaGuard(columnName(names[place]));
        std::string& name = layout.columns[place].name = own;
        for (int repeat = 2; !taken.insert(name).second; ++repeat)
            name = concat(own, " (", repeat, ')');
    }
}

} // namespace

std::string columnName(const std::string& cell) {
    return QString::fromStdString(cell).simplified().toStdString();
}

std::string columnKey(const std::string& name) {
    return QString::fromStdString(columnName(name))
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .toStdString();
}

TableLayout sniffLayout(std::string_view head, const std::string& fileName, const LayoutHints& hints) {
    if (std::optional<TableLayout> arff = arffLayout(head, fileName))
        return *arff;
    const SampledLines sample = bestSample(head, hints);
    if (sample.rows.empty())
        throw Error(fileName, trimmed(head).find('"') == std::string_view::npos
                                  ? " is empty"
                                  : ": a quotation mark in its first row is misplaced or never closed");
    if (sample.width > maxTableColumns)
        throw Error(fileName, " has ", sample.width, " columns; the limit is ", maxTableColumns);

    const std::span<const CsvRow> rows = sample.rows;
    const auto [header, first, names] = findHeader(sample, hints, fileName);
    TableLayout layout{.separator = sample.separator,
                       .hasHeader = names.has_value(),
                       .titleLines = static_cast<int>(first) - (names ? 1 : 0),
                       .firstDataLine = first < rows.size() ? rows[first].line : rows.back().line + 1};
    layout.columns = columnLayouts(rows.subspan(first), sample.width, sample.separator, hints.mark);
    nameColumns(layout, names.value_or(std::vector<std::string>()));
    return layout;
}

std::string TableLayout::text() const {
    if (isArff)
        return "ARFF";
    const std::map<char, const char*> separators{
        {',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}, {'|', "bars"}, {whitespace, "spaces"}};
    const bool decimalCommas = std::ranges::any_of(
        columns, [](const ColumnLayout& column) { return !column.isText && column.mark == DecimalMark::Comma; });
    return concat("separated by ", separators.at(separator), decimalCommas ? ", with decimal commas" : "",
                  hasHeader ? ", a header" : ", no header",
                  titleLines == 0 ? "" : ", " + counted(titleLines, "title line"));
}

std::string_view ColumnLayout::withoutUnit(std::string_view cell) const {
    return !unit.empty() && cell.ends_with(unit) ? trimmed(cell.substr(0, cell.size() - unit.size())) : cell;
}

std::string ColumnLayout::remark() const {
    if (isText)
        return {};
    if (!doubtful.empty())
        return concat(doubtful, " is read as ", numberText(numberIn(doubtful, mark).value_or(0)),
                      "; choose the decimal mark if that is wrong");
    if (hasDates)
        return "dates, read as years with a fraction";
    return unit.empty() ? "" : concat("numbers in '", unit, "'");
}

} // namespace fuzzyscope
