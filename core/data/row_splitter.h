#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace fuzzyscope {

/// The separator of cells that any run of spaces and tabs parts.
inline constexpr char whitespace = ' ';

using Cells = std::span<const std::string_view>;
/// Given each row that is not empty, with its line as an editor counts it. The cells last for the call.
using OnRow = std::function<void(int line, Cells cells)>;

/// Splits lines into cells, without the spaces around them. A quoted cell may go on over several lines.
class RowSplitter {
public:
    /// `fileName` is for messages.
    RowSplitter(char separator, std::string fileName, OnRow onRow);
    ~RowSplitter();
    RowSplitter(const RowSplitter&) = delete;
    RowSplitter& operator=(const RowSplitter&) = delete;

    /// `text` is whole lines, and `line` the number of the first. Returns the number of the line after them.
    int feed(std::string_view text, int line);
    /// Throws if a quotation is still open.
    void finish();

private:
    struct QuotedRow;

    void splitPlain(std::string_view text);
    void feedQuoted(std::string_view text, int line);
    void deliver(int line);

    char m_separator;
    std::string m_fileName;
    OnRow m_onRow;
    std::vector<std::string_view> m_cells;
    std::unique_ptr<QuotedRow> m_quoted;
};

std::string_view trimmed(std::string_view text);

struct CsvRow {
    int line = 0; ///< Counted from 1, as an editor does.
    std::vector<std::string> cells;
};

/// The rows of `text` up to the first whose quotes do not suit this separator. It is for finding the separator.
std::vector<CsvRow> trialRows(std::string_view text, char separator);

} // namespace fuzzyscope
