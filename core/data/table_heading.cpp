#include "core/data/table_heading.h"

#include "core/base/error.h"
#include "core/base/matrix.h"
#include "core/data/column_evidence.h"

#include <QString>

namespace fuzzyscope {

namespace {

/// How a line compares with the rows further down.
struct Likeness {
    /// In the columns that hold numbers.
    int numbers = 0;
    int texts = 0;
    /// Cells that also come up in those rows.
    int familiar = 0;

    Likeness(const CsvRow& row, const std::vector<Evidence>& columns) {
        for (std::size_t column = 0; column < std::min(columns.size(), row.cells.size()); ++column) {
            const std::string& cell = row.cells[column];
            numbers += columns[column].isNumeric() && isNumberCell(cell) ? 1 : 0;
            texts += columns[column].isNumeric() && isTextCell(cell) ? 1 : 0;
            familiar += !cell.empty() && columns[column].seen.contains(cell) ? 1 : 0;
        }
    }
    bool isRow() const { return numbers >= texts && numbers + familiar > 0; }
};

/// Columns may be headed by years in their order, or as pandas does by 0, 1, 2 and so on. The first may be another.
bool isNumberedHeader(const CsvRow& row) {
    const auto names = std::span(row.cells).subspan(isNumberCell(row.cells[0]) ? 0 : 1);
    int next = names.size() < 3 ? -1 : QString::fromStdString(names[0]).toInt();
    return (next == 0 || (next >= 1900 && next < 2200)) &&
           std::ranges::all_of(names, [&](const std::string& cell) { return cell == std::to_string(next++); });
}

/// Units, or a rule that underlines the header. Units without brackets are short, stand only above numbers, and are
/// told from names by a gap or a sign among them.
bool isUnits(const std::vector<std::string>& cells, const std::vector<Evidence>& columns) {
    const auto isMarked = [](const std::string& cell) {
        return cell.find_first_not_of("-=:") == std::string::npos || cell[0] == '(' || cell[0] == '[';
    };
    if (std::ranges::all_of(cells, isMarked))
        return true;
    constexpr std::size_t longest = 6;
    bool hasUnit = false;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string& cell = cells[column];
        if (!isMarked(cell) && (!columns[column].isNumeric() || !isTextCell(cell) || cell.size() > longest ||
                                (cell[0] >= '0' && cell[0] <= '9')))
            return false;
        hasUnit = hasUnit || !isMarked(cell);
    }
    return hasUnit && std::ranges::any_of(cells, [](const std::string& cell) {
               return cell.empty() || std::isalpha(static_cast<unsigned char>(cell[0])) == 0;
           });
}

/// The names that a line gives to `width` columns, or nothing if it cannot be their header.
std::optional<std::vector<std::string>> namesIn(const CsvRow& row, std::size_t width) {
    std::vector<std::string> names = row.cells;
    if (names[0] == "#")
        names.erase(names.begin(), names.begin() + (names.size() > width ? 1 : 0));
    else if (names[0].starts_with("# "))
        names[0] = trimmed(names[0].substr(1));
    // A spreadsheet pads a title with empty cells.
    const auto named =
        static_cast<std::size_t>(std::ranges::count_if(names, [](const std::string& name) { return !name.empty(); }));
    if (named < std::min<std::size_t>(width, 2) && !(width == 2 && names[0].empty()))
        return std::nullopt;
    return names;
}

/// The first line that is like the later ones, which are surely rows.
std::size_t firstRowOf(const SampledLines& sample, const std::vector<Evidence>& later, std::size_t surelyRow) {
    const auto isRow = [&](const CsvRow& row) {
        return Likeness(row, later).isRow() && !row.cells[0].starts_with("# ") && 2 * row.cells.size() > sample.width;
    };
    std::size_t first = 0;
    while (first < surelyRow && !isRow(sample.rows[first]))
        ++first;
    // Rows that lack all of their numbers may lie between that one and the header.
    for (std::size_t above = first; above > 0; --above)
        if (Likeness(sample.rows[above - 1], later).texts > 0 || sample.rows[above - 1].cells.size() != sample.width)
            return above;
    return first;
}

} // namespace

bool hasALikelyName(const CsvRow& row, const LayoutHints& hints) {
    return std::ranges::any_of(hints.likelyNames, [&](const std::string& name) {
        // A small number is the place of a column.
        return (isTextCell(name) || QString::fromStdString(name).toInt() > countOf(row.cells)) &&
               std::ranges::any_of(row.cells,
                                   [&](const std::string& cell) { return columnKey(cell) == columnKey(name); });
    });
}

Heading findHeader(const SampledLines& sample, const LayoutHints& hints, const std::string& fileName) {
    const std::span<const CsvRow> rows = sample.rows;
    const std::size_t surelyRow = std::min(rows.size() / 2 + 1, rows.size() - 1);
    const std::vector<Evidence> later = evidenceOf(rows.subspan(surelyRow), sample.width);
    std::size_t first = firstRowOf(sample, later, surelyRow);
    if (first == 0 &&
        (hints.hasHeader == true || (rows.size() > 1 && isNumberedHeader(rows[0]) && !isNumberedHeader(rows[1]))))
        first = 1;
    if (first < rows.size() && rows[first].cells.size() == sample.width && hasALikelyName(rows[first], hints) &&
        (first == 0 || !hasALikelyName(rows[first - 1], hints)))
        ++first;

    // The header is the nearest line above with a name for every column, unless that gives their units or
    // is a row whose numbers are spelt out.
    Heading heading{first, first};
    // Without any numbers, a first row of new words looks just like a header, which is then the highest such line.
    const bool isAllText = std::ranges::none_of(later, &Evidence::isNumeric);
    for (std::size_t above = first; above-- > 0;) {
        auto names = namesIn(rows[above], sample.width);
        const bool isBetter =
            !heading.names || isUnits(*heading.names, later) || Likeness(rows[heading.header], later).familiar > 0 ||
            ((isAllText || hasALikelyName(rows[above], hints)) && !hasALikelyName(rows[heading.header], hints));
        if (names && names->size() == sample.width && isBetter)
            heading = {above, first, std::move(names)};
    }
    if (auto names = first > 0 && !heading.names ? namesIn(rows[first - 1], sample.width) : std::nullopt) {
        const bool endsEmpty = later.back().numbers + later.back().texts == 0;
        const bool isRowNames = later[0].seen.size() == rows.size() - surelyRow &&
                                std::ranges::none_of(later[0].seen, [](std::string_view cell) {
                                    return isNumberCell(cell) && cell.find_first_of(".,") != std::string_view::npos;
                                });
        if (names->size() + 1 == sample.width && (endsEmpty || isRowNames)) {
            // With a separator at the end of each row, the last column has no name. In R's files, the first has none.
            names->insert(endsEmpty ? names->end() : names->begin(), "");
            heading = {first - 1, first, std::move(names)};
        } else if (names->size() == sample.width + 1 && names->back().empty()) {
            heading = {first - 1, first, std::move(names)};
        } else if (sample.separator != whitespace && 2 * names->size() > sample.width) {
            throw Error(fileName, ", line ", rows[first - 1].line, ": the header has ", names->size(),
                        " names, but the rows have ", sample.width, " cells");
        }
    }
    for (std::size_t below = heading.firstRow; heading.names && below-- > heading.header + 1;)
        if (rows[below].cells.size() == sample.width && !isUnits(rows[below].cells, later))
            heading.firstRow = below;
    return hints.hasHeader == false ? Heading{heading.header, heading.header} : heading;
}

} // namespace fuzzyscope
