#include "core/data/csv.h"

#include "core/base/error.h"
#include "core/data/input_file.h"

#include <QStringDecoder>

#include <algorithm>
#include <csv.h>

namespace fuzzyscope {
namespace {

/// Feeds libcsv a line at a time, which is how a row comes to know its line.
class RowParser {
public:
    explicit RowParser(char separator) {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        csv_set_delim(&m_parser, separator);
    }
    ~RowParser() { csv_free(&m_parser); }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;

    /// Returns false if the quotes are malformed.
    bool feed(std::string_view text, int line) {
        if (m_open.line == 0 && text.find_first_not_of(" \t\n") != std::string_view::npos)
            m_open.line = line;
        return csv_parse(&m_parser, text.data(), text.size(), endCell, endRow, this) == text.size();
    }
    bool finish() { return csv_fini(&m_parser, endCell, endRow, this) == 0; }
    int openLine() const { return m_open.line; }

    std::vector<CsvRow> rows;

private:
    static void endCell(void* text, std::size_t size, void* self) {
        static_cast<RowParser*>(self)->m_open.cells.emplace_back(std::string_view(static_cast<char*>(text), size));
    }

    static void endRow(int /*terminator*/, void* self) {
        auto& parser = *static_cast<RowParser*>(self);
        CsvRow row = std::exchange(parser.m_open, {});
        if (!std::ranges::all_of(row.cells, &std::string::empty))
            parser.rows.push_back(std::move(row));
    }

    csv_parser m_parser{};
    CsvRow m_open;
};

std::string readText(const std::filesystem::path& path) {
    InputFile file(path);
    const std::string bytes = file.readUpTo(maxCsvBytes + 1);
    if (bytes.size() > maxCsvBytes)
        throw Error(file.name(), " is larger than ", maxCsvBytes >> 20U, " MiB, which is the limit");
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(file.name(), " is not UTF-8 text; save it as CSV UTF-8");
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString() + '\n';
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    return line;
}

std::vector<std::string> columnNames(std::string_view line, char separator) {
    RowParser parser(separator);
    std::vector<std::string> names;
    if (parser.feed(line, 1) && !parser.rows.empty())
        for (const std::string& cell : parser.rows[0].cells)
            names.push_back(QString::fromStdString(cell).trimmed().toLower().toStdString());
    return names;
}

std::vector<CsvRow> readRows(std::string_view text, char separator, int line, const std::string& fileName) {
    RowParser parser(separator);
    bool wellFormed = true;
    while (wellFormed && !text.empty())
        wellFormed = parser.feed(takeLine(text), ++line);
    const int openLine = parser.openLine();
    if (!wellFormed || !parser.finish())
        throw Error(fileName, ", line ", openLine, ": a quotation mark is misplaced or never closed");
    return std::move(parser.rows);
}

bool needsFormulaGuard(std::string_view text) {
    // Apostrophes are looked through, so that a name that itself starts with '= survives the round trip.
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

} // namespace

CsvTable readCsv(const std::filesystem::path& path, const std::vector<std::string>& required) {
    constexpr int maxTitleLines = 100;
    const std::string text = readText(path);
    std::string_view rest = text;
    for (int line = 1; line <= maxTitleLines && !rest.empty(); ++line) {
        const std::string_view candidate = takeLine(rest);
        for (const char separator : {',', ';', '\t', '|'}) {
            std::vector<std::string> columns = columnNames(candidate, separator);
            if (std::ranges::all_of(required, [&](const auto& name) { return std::ranges::count(columns, name) > 0; }))
                return {std::move(columns), readRows(rest, separator, line, path.string())};
        }
    }
    std::string header;
    for (const std::string& name : required)
        header += (header.empty() ? "" : ",") + name;
    throw Error(path.string(), " lacks the header line ", header);
}

std::string csvCell(std::string_view text) {
    std::string cell = (needsFormulaGuard(text) ? "'" : "") + std::string(text);
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos)
        return cell;
    std::string quoted(2 * cell.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    return quoted;
}

std::string withoutFormulaGuard(std::string cell) {
    if (cell.starts_with('\'') && needsFormulaGuard(cell))
        cell.erase(0, 1);
    return cell;
}

} // namespace fuzzyscope
