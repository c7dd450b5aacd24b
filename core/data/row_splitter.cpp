#include "core/data/row_splitter.h"

#include "core/base/error.h"
#include "core/data/text_file.h"

#include <algorithm>
#include <csv.h>

namespace fuzzyscope {

/// libcsv's state, for the rows that have quotation marks. It copies each cell, which makes it several times slower.
struct RowSplitter::QuotedRow {
    explicit QuotedRow(char separator) {
        csv_init(&parser, CSV_STRICT | CSV_EMPTY_IS_NULL);
        csv_set_delim(&parser, separator);
    }
    ~QuotedRow() { csv_free(&parser); }
    QuotedRow(const QuotedRow&) = delete;
    QuotedRow& operator=(const QuotedRow&) = delete;

    static void endCell(void* text, std::size_t size, void* self) {
        auto& row = *static_cast<QuotedRow*>(self);
        if (text != nullptr || csv_get_delim(&row.parser) != whitespace)
            row.cells.emplace_back(std::string_view(static_cast<char*>(text), size));
    }
    static void endRow(int /*terminator*/, void* self) { static_cast<QuotedRow*>(self)->hasEnded = true; }

    csv_parser parser{};
    std::vector<std::string> cells;
    /// 0 unless a row is under way.
    int firstLine = 0;
    bool hasEnded = false;
};

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

RowSplitter::RowSplitter(char separator, std::string fileName, OnRow onRow)
    : m_separator(separator), m_fileName(std::move(fileName)), m_onRow(std::move(onRow)),
      m_quoted(std::make_unique<QuotedRow>(separator)) {}

RowSplitter::~RowSplitter() = default;

int RowSplitter::feed(std::string_view text, int line) {
    for (; !text.empty(); ++line) {
        const std::string_view own = takeLine(text);
        splitPlain(own);
        // Within a cell, as in 5" pipe, a quotation mark is just a letter.
        const bool isQuoted = own.find('"') != std::string_view::npos &&
                              std::ranges::any_of(m_cells, [](std::string_view cell) { return cell.starts_with('"'); });
        if (isQuoted || m_quoted->firstLine != 0)
            feedQuoted(own, line);
        else
            deliver(line);
    }
    return line;
}

void RowSplitter::splitPlain(std::string_view text) {
    m_cells.clear();
    const char other = m_separator == whitespace ? '\t' : m_separator;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != m_separator && text[at] != other && text[at] != '\n')
            continue;
        if (at > start || m_separator != whitespace)
            m_cells.push_back(trimmed(text.substr(start, at - start)));
        start = at + 1;
    }
}

void RowSplitter::feedQuoted(std::string_view text, int line) {
    constexpr int mostLinesInACell = 1000;
    QuotedRow& row = *m_quoted;
    if (row.firstLine == 0)
        row.firstLine = line;
    std::string spaced;
    if (m_separator == whitespace) {
        std::ranges::replace_copy(text, std::back_inserter(spaced), '\t', whitespace);
        text = spaced;
    }
    if (csv_parse(&row.parser, text.data(), text.size(), QuotedRow::endCell, QuotedRow::endRow, &row) != text.size() ||
        line - row.firstLine > mostLinesInACell)
        finish();
    if (!std::exchange(row.hasEnded, false))
        return;
    m_cells.clear();
    for (const std::string& cell : row.cells)
        m_cells.push_back(trimmed(cell));
    deliver(std::exchange(row.firstLine, 0));
    row.cells.clear();
}

void RowSplitter::deliver(int line) {
    if (!std::ranges::all_of(m_cells, &std::string_view::empty))
        m_onRow(line, m_cells);
}

void RowSplitter::finish() {
    if (m_quoted->firstLine != 0)
        throw Error(m_fileName, ", line ", m_quoted->firstLine, ": a quotation mark is misplaced or never closed");
}

std::vector<CsvRow> trialRows(std::string_view text, char separator) {
    std::vector<CsvRow> rows;
    try {
        RowSplitter(separator, "", [&](int line, Cells cells) {
            rows.push_back({line, {cells.begin(), cells.end()}});
        }).feed(text, 1);
    } catch (const Error&) {
        // If this is the separator after all, reading the file will say so.
    }
    return rows;
}

} // namespace fuzzyscope
