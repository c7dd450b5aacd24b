#include "core/data/csv.h"

#include "core/base/error.h"
#include "core/data/row_splitter.h"
#include "core/data/text_file.h"

#include <QString>
#include <algorithm>
#include <csv.h>

namespace fuzzyscope {

namespace {

std::string readText(const std::filesystem::path& path) {
    TextFile file(path);
    std::string text;
    for (std::string block = file.nextBlock(); !block.empty(); block = file.nextBlock()) {
        text += block;
        if (text.size() > maxCsvBytes)
            throw Error(file.name(), " is larger than ", maxCsvBytes >> 20U, " MiB, which is the limit");
    }
    return text;
}

std::vector<std::string> inLowerCase(std::vector<std::string> names) {
    for (std::string& name : names)
        name = QString::fromStdString(name).trimmed().toLower().toStdString();
    return names;
}

struct HeaderLine {
    int line;
    char separator;
    std::vector<std::string> columns;
    std::vector<std::string> headings;
};

bool claim(std::vector<std::string>& columns, const WantedColumn& wanted) {
    for (const std::string& name : wanted) {
        if (const auto found = std::ranges::find(columns, name); found != columns.end()) {
            *found = wanted[0];
            return true;
        }
    }
    return false;
}

/// Removes the lines from `text` up to the first that has all of the `required` names.
std::optional<HeaderLine> takeHeader(std::string_view& text, const std::vector<WantedColumn>& required) {
    constexpr int maxTitleLines = 100;
    for (int line = 1; line <= maxTitleLines && !text.empty(); ++line) {
        const std::string_view candidate = takeLine(text);
        for (const char separator : {',', ';', '\t', '|'}) {
            const std::vector<CsvRow> split = trialRows(candidate, separator);
            if (split.empty())
                continue;
            std::vector<std::string> columns = inLowerCase(split[0].cells);
            if (std::ranges::all_of(required, [&](const WantedColumn& wanted) { return claim(columns, wanted); }))
                return HeaderLine{line, separator, std::move(columns), split[0].cells};
        }
    }
    return std::nullopt;
}

std::vector<CsvRow> readRows(std::string_view text, char separator, int line, const std::string& fileName) {
    std::vector<CsvRow> rows;
    RowSplitter splitter(separator, fileName, [&](int own, Cells cells) {
        rows.push_back({own, {cells.begin(), cells.end()}});
    });
    splitter.feed(text, line + 1);
    splitter.finish();
    return rows;
}

bool needsFormulaGuard(std::string_view text) {
    // Apostrophes are looked through, so that a name that itself starts with '= survives the round trip.
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

} // namespace

std::vector<std::string> csvHeader(const std::filesystem::path& path, const std::vector<WantedColumn>& required) {
    const std::string start = TextFile(path).nextBlock();
    std::string_view rest = start;
    return takeHeader(rest, required).value_or(HeaderLine{}).columns;
}

CsvTable readCsv(const std::filesystem::path& path, const std::vector<WantedColumn>& required) {
    const std::string text = readText(path);
    std::string_view rest = text;
    if (std::optional<HeaderLine> found = takeHeader(rest, required))
        return {std::move(found->columns), readRows(rest, found->separator, found->line, path.string()),
                std::move(found->headings)};
    std::string header;
    for (const WantedColumn& names : required)
        header += (header.empty() ? "" : ",") + names[0];
    throw Error(
        path.string(), " lacks the header line ", header, "; it begins with '",
        QString::fromStdString(text.substr(0, std::min<std::size_t>(text.find('\n'), 80))).simplified().toStdString(),
        "'");
}

std::string csvCell(std::string_view text) {
    std::string cell = (needsFormulaGuard(text) ? "'" : "") + std::string(text);
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos && trimmed(cell).size() == cell.size())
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
