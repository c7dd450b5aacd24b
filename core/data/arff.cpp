#include "core/data/arff.h"

#include "core/base/error.h"
#include "core/base/table.h"
#include "core/data/term_names.h"
#include "core/data/text_file.h"

namespace fuzzyscope {

namespace {

/// The words of one line. Quotes of either kind keep a word together, and a backslash escapes within them.
class ArffLine {
public:
    ArffLine(std::string_view text, int line, const std::string& fileName)
        : m_rest(trimmed(text)), m_line(line), m_fileName(fileName) {}

    /// Also at a comment.
    bool hasEnded() const { return m_rest.empty() || m_rest[0] == '%'; }
    bool startsWith(char mark) const { return m_rest.starts_with(mark); }

    bool skip(char mark) {
        const bool found = startsWith(mark);
        m_rest = trimmed(m_rest.substr(found ? 1 : 0));
        return found;
    }

    /// A bare question mark gives an empty word. Unless `spacesEndIt`, a bare word may have some inside.
    std::string word(bool spacesEndIt) {
        std::string word;
        if (startsWith('\'') || startsWith('"')) {
            std::size_t at = 1;
            for (; at < m_rest.size() && m_rest[at] != m_rest[0]; ++at)
                word += m_rest[m_rest[at] == '\\' && at + 1 < m_rest.size() ? ++at : at];
            if (at == m_rest.size())
                fail("a quotation mark is never closed");
            m_rest = trimmed(m_rest.substr(at + 1));
            return word;
        }
        const std::size_t end = std::min(m_rest.find_first_of(spacesEndIt ? " \t,{}%" : "\t,{}%"), m_rest.size());
        word = trimmed(m_rest.substr(0, end));
        m_rest = trimmed(m_rest.substr(end));
        return word == "?" ? "" : word;
    }

    [[noreturn]] void fail(const std::string& cause) const { throw Error(m_fileName, ", line ", m_line, ": ", cause); }

private:
    std::string_view m_rest;
    int m_line;
    const std::string& m_fileName;
};

void addAttribute(TableLayout& layout, ArffLine& line) {
    ColumnLayout column{.name = columnName(line.word(true)), .isText = true, .isSettled = true};
    if (column.name.empty() || std::ranges::count(layout.columns, column.name, &ColumnLayout::name) > 0)
        line.fail("an attribute needs a name of its own");
    if (countOf(layout.columns) == maxTableColumns)
        line.fail(concat("there are more than ", maxTableColumns, " columns, which is the limit"));
    std::string absent;
    if (line.skip('{')) {
        absent = line.word(false);
    } else if (const std::string type = nameKey(line.word(true));
               type == "numeric" || type == "real" || type == "integer") {
        column.isText = false;
        absent = "0";
    } else if (type != "string" && type != "date") {
        line.fail(concat("the attribute '", column.name, "' has the type '", type, "', which cannot be read"));
    }
    layout.columns.push_back(std::move(column));
    layout.sparseDefaults.push_back(std::move(absent));
}

std::vector<std::string> sparseCells(ArffLine& line, const TableLayout& layout) {
    std::vector<std::string> cells = layout.sparseDefaults;
    while (!line.skip('}')) {
        const double place = numberIn(line.word(true), DecimalMark::Point).value_or(-1);
        if (!(place >= 0 && place < countOf(cells)) || place != std::floor(place))
            line.fail("a sparse row is not closed, or names a column that is not there");
        cells[static_cast<std::size_t>(place)] = line.word(false);
        line.skip(',');
    }
    return cells;
}

std::vector<std::string> denseCells(ArffLine& line, bool hasCommas) {
    std::vector<std::string> cells;
    // A weight in braces may follow the cells. It is not used.
    for (bool isDue = true; !line.startsWith('{') && (isDue || !line.hasEnded()); isDue = line.skip(',')) {
        if (line.startsWith('}'))
            line.fail("a brace is misplaced");
        cells.push_back(line.word(!hasCommas));
    }
    return cells;
}

} // namespace

std::optional<TableLayout> arffLayout(std::string_view head, const std::string& fileName) {
    std::optional<TableLayout> layout;
    for (int number = 1; !head.empty(); ++number) {
        ArffLine line(takeLine(head), number, fileName);
        if (line.hasEnded())
            continue;
        const std::string keyword = line.startsWith('@') ? nameKey(line.word(true)) : "";
        if (keyword != "@relation" && keyword != "@attribute" && !layout)
            return std::nullopt;
        if (!layout)
            layout = {.isArff = true, .hasHeader = true};
        if (keyword == "@attribute") {
            addAttribute(*layout, line);
        } else if (keyword == "@data" && !layout->columns.empty()) {
            layout->firstDataLine = number + 1;
            return layout;
        } else if (keyword != "@relation") {
            line.fail("an ARFF header has only @relation, @attribute and then @data");
        }
    }
    if (layout)
        throw Error(fileName, " has no @data line near its start");
    return std::nullopt;
}

void splitArffRows(std::string_view text, int line, const TableLayout& layout, const std::string& fileName,
                   const OnRow& onRow) {
    for (; !text.empty(); ++line) {
        const std::string_view own = takeLine(text);
        ArffLine words(own, line, fileName);
        if (words.hasEnded())
            continue;
        const std::vector<std::string> cells =
            words.skip('{') ? sparseCells(words, layout) : denseCells(words, own.find(',') != std::string_view::npos);
        onRow(line, std::vector<std::string_view>(cells.begin(), cells.end()));
    }
}

} // namespace fuzzyscope
