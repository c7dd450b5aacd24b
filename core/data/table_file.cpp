#include "core/data/table_file.h"

#include "core/base/column_looks.h"
#include "core/data/arff.h"
#include "core/data/column_evidence.h"
#include "core/data/csv.h"
#include "core/data/levels.h"
#include "core/data/text_file.h"

#include <future>

namespace fuzzyscope {

namespace {

class ColumnBuilder {
public:
    explicit ColumnBuilder(const ColumnLayout& layout)
        : column{.name = layout.name, .isText = layout.isText, .remark = layout.remark()}, m_layout(layout) {}

    void add(std::string_view cell, int line) {
        if (column.isText)
            return column.values.push_back(
                cell.empty() ? NAN : m_levels.placeOf(withoutFormulaGuard(std::string(cell)), column));
        const std::optional<double> value = numberPreferring(m_layout.withoutUnit(cell), m_layout.mark);
        if (!value && column.strays.count++ == 0)
            column.strays = {1, line, std::string(cell)};
        column.values.push_back(value.value_or(NAN));
    }

    /// Whether the whole column bears out the kind that its first cells suggested.
    bool wasRightKind() const {
        return column.isText || mostlyNumbers(countOf(column.values) - missingCount(column), column.strays.count);
    }

    Column column;

private:
    const ColumnLayout& m_layout;
    LevelIndex m_levels{column};
};

std::vector<ColumnBuilder> readColumns(TextFile& file, std::string block, const TableLayout& layout,
                                       const TableReading& reading) {
    std::vector<ColumnBuilder> builders(layout.columns.begin(), layout.columns.end());
    const std::string name = file.name();
    const int mostRows = static_cast<int>(std::min<std::size_t>(maxTableRows, maxTableCells / builders.size()));
    int rows = 0;
    int footer = 0;
    const OnRow addRow = [&](int line, Cells cells) {
        while (cells.size() > builders.size() && cells.back().empty())
            cells = cells.first(cells.size() - 1);
        if (cells.size() != builders.size() && cells[0].starts_with('#'))
            return;
        // A line of words, such as one that names the source, is only wrong if rows follow it.
        if (cells.size() == 1 && builders.size() > 1 && cells[0].find(' ') != std::string_view::npos &&
            isTextCell(cells[0]))
            return void(footer = footer == 0 ? line : footer);
        if (const std::size_t count = footer == 0 ? cells.size() : 1; count != builders.size())
            throw Error(name, ", line ", footer == 0 ? line : footer, ": the row has ",
                        counted(static_cast<std::int64_t>(count), "cell"), ", but the table has ", builders.size(),
                        " columns");
        // Files that were joined end to end repeat their header.
        if (layout.hasHeader && !layout.isArff &&
            std::ranges::equal(cells, layout.columns, {}, {}, &ColumnLayout::name))
            return;
        if (++rows > mostRows)
            throw Error(name, " has more than ", mostRows, " rows, which is the limit for ", builders.size(),
                        " columns");
        for (std::size_t column = 0; column < cells.size(); ++column)
            builders[column].add(cells[column], line);
    };
    RowSplitter splitter(layout.separator, name, addRow);
    for (int line = 1; !block.empty();) {
        // The next block is unpacked and decoded meanwhile.
        std::future<std::string> next = std::async(std::launch::async, &TextFile::nextBlock, &file);
        std::string_view text = block;
        for (; line < layout.firstDataLine && !text.empty(); ++line)
            takeLine(text);
        if (layout.isArff) {
            splitArffRows(text, line, layout, name, addRow);
            line += static_cast<int>(std::ranges::count(text, '\n'));
        } else {
            line = splitter.feed(text, line);
        }
        if (reading.progressed)
            reading.progressed(rows);
        block = next.get();
    }
    splitter.finish();
    return builders;
}

/// Whether most of the last row's numbers are the sums of their columns, whatever word stands beside them.
bool endsInTotals(const Table& table) {
    constexpr int fewestAdded = 5;
    int lead = 0;
    for (const Column& column : table.columns) {
        const double last = column.values.back();
        if (column.isText || std::isnan(last) || last == 0)
            continue;
        double sum = 0;
        int added = 0;
        for (const double value : std::span(column.values).first(column.values.size() - 1))
            if (!std::isnan(value) && value != 0)
                sum += value, ++added;
        // The cells may have been rounded after they were added up.
        lead += added >= fewestAdded && std::abs(sum - last) <= 2e-3 * std::abs(last) ? 1 : -1;
    }
    return lead > 0;
}

void dropLastRow(Table& table) {
    for (Column& column : table.columns) {
        column.values.pop_back();
        dropUnusedLevels(column);
    }
}

} // namespace

void dropTrailingColumn(Table& table) {
    const int last = countOf(table.columns) - 1;
    if (last > 0 && table.columns[last].name == unnamedColumn(last) &&
        missingCount(table.columns[last]) == table.rows())
        table.columns.pop_back();
}

TableFile readTable(const std::filesystem::path& path, const TableReading& reading) {
    TextFile file(path);
    std::string head = file.nextBlock();
    TableLayout layout = sniffLayout(head, file.name(), reading.hints);
    if (reading.adjust)
        reading.adjust(layout);
    std::vector<ColumnBuilder> builders = readColumns(file, std::move(head), layout, reading);

    // A column that began with numbers, or with nothing, may turn out to be text, whose spelling is gone by then.
    bool readAgain = false;
    for (std::size_t column = 0; column < builders.size(); ++column)
        if (!layout.columns[column].isSettled && !builders[column].wasRightKind())
            readAgain = layout.columns[column].isText = true;
    if (readAgain) {
        builders.clear();
        TextFile again(path);
        builders = readColumns(again, again.nextBlock(), layout, reading);
    }

    TableFile result{{.hasHeader = layout.hasHeader}, layout.text()};
    for (ColumnBuilder& builder : builders)
        result.table.columns.push_back(std::move(builder.column));
    if (result.table.rows() == 0)
        throw Error(file.name(), " has no rows below its header");
    if (endsInTotals(result.table)) {
        dropLastRow(result.table);
        result.understood += ", and a last row of totals, which is left out";
    }
    return result;
}

} // namespace fuzzyscope
