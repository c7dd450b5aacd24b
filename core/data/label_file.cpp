#include "core/data/label_file.h"

#include "core/data/arrays/array_contents.h"
#include "core/data/csv.h"
#include "core/data/id_finder.h"
#include "core/data/number_cell.h"

#include <QString>
#include <optional>
#include <set>

namespace fuzzyscope {

namespace {

std::vector<WantedColumn> labelColumns(const Catalogue& catalogue) {
    WantedColumn ids = idHeadings();
    if (catalogue.keys)
        ids.push_back(QString::fromStdString(catalogue.keys->name).toLower().toStdString());
    return {ids, {"label", "class", "category"}};
}

class CsvLabelReader {
public:
    CsvLabelReader(const std::filesystem::path& path, const Catalogue& catalogue,
                   const std::vector<WantedColumn>& columns)
        : m_fileName(path.string()), m_table(readCsv(path, columns)), m_catalogue(catalogue), m_finder(catalogue),
          m_idColumn(indexOf("id")) {
        // Beside a column of file names, an id only counts the rows.
        const std::vector<std::string>& first = m_table.rows.empty() ? m_table.columns : m_table.rows[0].cells;
        for (int place = std::min(countOf(first), countOf(m_table.columns)); catalogue.hasFiles() && place-- > 0;)
            if (hasImageExtension(first[place]) && std::ranges::count(idHeadings(), m_table.columns[place]) > 0)
                m_idColumn = place;
    }

    std::vector<LabelRow> read() {
        std::vector<LabelRow> rows;
        for (const CsvRow& row : m_table.rows) {
            m_row = &row;
            if (std::optional<LabelRow> parsed = parseRow())
                rows.push_back(std::move(*parsed));
        }
        return rows;
    }

    std::vector<int> readIds() {
        std::set<int> samples;
        for (const CsvRow& row : m_table.rows) {
            m_row = &row;
            samples.insert(sample());
        }
        samples.erase(IdFinder::skipped);
        return {samples.begin(), samples.end()};
    }

private:
    template <typename... Parts>
    [[noreturn]] void fail(const Parts&... parts) const {
        throw Error(m_fileName, ", line ", m_row->line, ": ", parts...);
    }

    std::ptrdiff_t indexOf(std::string_view column) const {
        return std::ranges::find(m_table.columns, column) - m_table.columns.begin();
    }

    QString cell(std::string_view column) const {
        const std::ptrdiff_t index = indexOf(column);
        return index < std::ssize(m_row->cells) ? QString::fromStdString(m_row->cells[index]).simplified() : QString();
    }

    std::string name(std::string_view column) const {
        const std::optional<std::string> text = tidyName(cell(column).toStdString());
        if (!text)
            fail("the ", column, " holds a control character");
        return withoutFormulaGuard(*text);
    }

    /// Whether the cell says `unusual`. It may also be empty, or say `usual`.
    bool says(std::string_view column, const char* unusual, const char* usual) const {
        const QString word = cell(column).toLower();
        if (!word.isEmpty() && word != usual && word != unusual)
            fail(column, " is '", word.toStdString(), "', but must be ", usual, ", ", unusual, " or empty");
        return word == unusual;
    }

    int sample() {
        const std::string id = m_idColumn < std::ssize(m_row->cells) ? m_row->cells[m_idColumn] : "";
        const int found = m_finder.find(id, m_table.headings[m_idColumn]);
        if (found == IdFinder::ambiguous)
            fail("several images are called '", id, "'; give their paths within the folder");
        if (found == IdFinder::unknown)
            fail("no sample has the id '", id, "'; ",
                 m_catalogue.hasFiles() ? concat("an id is a path such as '", m_catalogue.idOf(0), "'")
                                        : concat("ids run from 0 to ", m_catalogue.count() - 1));
        return found;
    }

    float degree(const QString& text) const {
        bool isNumber = false;
        const float value = QString(text).replace(',', '.').toFloat(&isNumber);
        if (!isNumber || !(value >= 0 && value <= 1))
            fail("value is '", text.toStdString(), "', but must be a number from 0 to 1, skip or clear");
        return value;
    }

    std::optional<LabelRow> parseRow() {
        const std::vector<std::string>& cells = m_row->cells;
        for (std::size_t extra = m_table.columns.size(); extra < cells.size(); ++extra)
            if (!cells[extra].empty())
                fail("the row has ", cells.size(), " cells, but the header has ", m_table.columns.size());
        if (indexOf("label") >= std::ssize(cells))
            fail("the row ends before its label");
        LabelRow row{sample(), AnswerKind::Yes, name("label"), name("group")};
        const bool termOnly = says("scope", "term", "group");
        if (says("source", "inferred", "given") || row.sample == IdFinder::skipped)
            return std::nullopt;
        const QString value = cell("value").toLower();
        if (value == "skip" || value == "clear")
            return LabelRow{row.sample, fromName<AnswerKind>(value.toStdString())};
        if ((row.label.empty() || (meansNoLabel(row.label) && row.group.empty())) && value.isEmpty())
            return std::nullopt;
        if (row.label.empty())
            fail("the row has a value but no label");
        row.value = value.isEmpty() ? 1 : degree(value);
        if (termOnly || row.value < 1)
            row.kind = AnswerKind::Degree;
        return row;
    }

    std::string m_fileName;
    CsvTable m_table;
    const Catalogue& m_catalogue;
    IdFinder m_finder;
    std::ptrdiff_t m_idColumn;
    const CsvRow* m_row = nullptr;
};

} // namespace

std::vector<LabelRow> readLabelFile(const std::filesystem::path& path, const Catalogue& catalogue) {
    const std::optional<ArrayFile> array = openArray(path);
    return array ? labelsIn(*array, catalogue.count())
                 : CsvLabelReader(path, catalogue, labelColumns(catalogue)).read();
}

std::vector<int> readIdList(const std::filesystem::path& path, const Catalogue& catalogue) {
    return CsvLabelReader(path, catalogue, {labelColumns(catalogue)[0]}).readIds();
}

std::vector<std::string> labelHeaderOf(const std::filesystem::path& path) {
    return csvHeader(path, labelColumns({}));
}

bool meansNoLabel(const std::string& text) {
    return std::set<std::string_view>{"NA", "<NA>", "N/A", "#N/A", "NaN", "nan"}.contains(text);
}

std::vector<LabelRow> labelsNamed(const std::vector<std::string>& classes, const std::string& origin) {
    std::map<std::string, std::optional<std::string>> tidied;
    std::vector<LabelRow> rows;
    rows.reserve(classes.size());
    for (int sample = 0; sample < countOf(classes); ++sample) {
        const auto [name, isNew] = tidied.try_emplace(classes[sample]);
        if (isNew)
            name->second = tidyName(name->first);
        if (!name->second)
            throw Error(origin, ": the label of sample ", sample, " holds a control character");
        if (!name->second->empty())
            rows.push_back({sample, AnswerKind::Yes, *name->second});
    }
    return rows;
}

std::optional<std::string> tidyName(const std::string& name) {
    const QString text = QString::fromStdString(name).simplified();
    if (std::ranges::any_of(text, [](QChar character) { return character.category() == QChar::Other_Control; }))
        return std::nullopt;
    return std::string(withoutZeroFraction(text.toStdString()));
}

} // namespace fuzzyscope
