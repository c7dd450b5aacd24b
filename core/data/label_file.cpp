#include "core/data/label_file.h"

#include "core/data/csv.h"
#include "core/data/idx.h"

#include <QRegularExpression>

#include <optional>

namespace fuzzyscope {
namespace {

/// A column of whole numbers with a gap in it comes out of pandas as 8.0.
QString withoutZeroFraction(QString text) {
    static const QRegularExpression wholeNumber("^(-?\\d+)[.,]0+$");
    return text.endsWith('0') ? text.replace(wholeNumber, "\\1") : text;
}

class CsvLabelReader {
public:
    CsvLabelReader(const std::filesystem::path& path, int sampleCount)
        : m_fileName(path.string()), m_table(readCsv(path, {"id", "label"})), m_sampleCount(sampleCount) {}

    std::vector<LabelRow> read() {
        std::vector<LabelRow> rows;
        for (const CsvRow& row : m_table.rows) {
            m_row = &row;
            if (std::optional<LabelRow> parsed = parseRow())
                rows.push_back(std::move(*parsed));
        }
        return rows;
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

    int sample() const {
        bool isNumber = false;
        const int id = withoutZeroFraction(cell("id")).toInt(&isNumber);
        if (!isNumber || id < 0 || id >= m_sampleCount)
            fail("no sample has the id '", cell("id").toStdString(), "'; ids run from 0 to ", m_sampleCount - 1);
        return id;
    }

    float degree(const QString& text) const {
        bool isNumber = false;
        const float value = QString(text).replace(',', '.').toFloat(&isNumber);
        if (!isNumber || !(value >= 0 && value <= 1))
            fail("value is '", text.toStdString(), "', but must be a number from 0 to 1, skip or clear");
        return value;
    }

    std::optional<LabelRow> parseRow() const {
        const std::vector<std::string>& cells = m_row->cells;
        for (std::size_t extra = m_table.columns.size(); extra < cells.size(); ++extra)
            if (!cells[extra].empty())
                fail("the row has ", cells.size(), " cells, but the header has ", m_table.columns.size());
        if (indexOf("label") >= std::ssize(cells))
            fail("the row ends before its label");
        LabelRow row{sample(), AnswerKind::Yes, name("label"), name("group")};
        const bool termOnly = says("scope", "term", "group");
        if (says("source", "inferred", "given"))
            return std::nullopt;
        const QString value = cell("value").toLower();
        if (value == "skip" || value == "clear")
            return LabelRow{row.sample, fromName<AnswerKind>(value.toStdString())};
        if (row.label.empty() && value.isEmpty())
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
    int m_sampleCount;
    const CsvRow* m_row = nullptr;
};

} // namespace

std::vector<LabelRow> readLabelFile(const std::filesystem::path& path, int sampleCount) {
    if (!idxRank(path))
        return CsvLabelReader(path, sampleCount).read();
    const std::vector<std::int64_t> labels = readIdxLabels(path);
    if (countOf(labels) != sampleCount)
        throw Error(path.string(), " has ", labels.size(), " labels, but there are ", sampleCount, " images");
    std::vector<LabelRow> rows;
    rows.reserve(labels.size());
    for (const std::int64_t label : labels)
        rows.push_back({countOf(rows), AnswerKind::Yes, std::to_string(label)});
    return rows;
}

std::optional<std::string> tidyName(const std::string& name) {
    const QString text = withoutZeroFraction(QString::fromStdString(name).simplified());
    if (std::ranges::any_of(text, [](QChar character) { return character.category() == QChar::Other_Control; }))
        return std::nullopt;
    return text.toStdString();
}

} // namespace fuzzyscope
