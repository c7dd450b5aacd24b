#include "core/data/arrays/array_contents.h"

#include "core/base/large_memory.h"
#include "core/base/sample_set.h"
#include "core/data/term_names.h"

#include <QStringDecoder>

namespace fuzzyscope {

namespace {

std::vector<std::string> classNamesIn(const ArrayFile& array) {
    if (array.type.isText())
        return textsIn(array);
    std::vector<std::string> names;
    const Column numbers{.values = allNumbersIn(array)};
    // scikit-learn's mark for no label. Among -1, 0 and 1 alone it is more likely a class.
    const auto [lowest, highest] = numbers.extremes();
    const double none = array.isNumpy && lowest == -1 && highest > 1 ? -1 : NAN;
    for (const double value : numbers.values) {
        if (!std::isnan(value) && (value != std::round(value) || std::abs(value) > 1e15))
            throw Error(array.name, ": the label of sample ", names.size(), " is not a whole number");
        names.push_back(std::isnan(value) || value == none ? "" : std::to_string(std::llround(value)));
    }
    return names;
}

std::vector<LabelRow> markedColumnsIn(const ArrayFile& array) {
    const std::vector<double> marks = allNumbersIn(array);
    const std::size_t width = array.rowLength();
    if (std::ranges::any_of(marks, [](double mark) { return mark != 0 && mark != 1; }))
        throw Error(array.name, " holds vectors, not labels: a row of labels has only 0 and 1");
    bool areTags = false;
    for (std::size_t first = 0; first < marks.size(); first += width)
        areTags = areTags || std::ranges::count(std::span(marks).subspan(first, width), 1.0) > 1;
    std::vector<LabelRow> rows;
    for (std::size_t index = 0; index < marks.size(); ++index)
        if (areTags || marks[index] == 1)
            rows.push_back({static_cast<int>(index / width), areTags ? AnswerKind::Degree : AnswerKind::Yes,
                            std::to_string(index % width), areTags ? "tags" : "", static_cast<float>(marks[index]),
                            areTags});
    return rows;
}

} // namespace

void requireFinite(const ArrayFile& array, int firstRow, std::span<const float> values) {
    const auto odd = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
    if (odd != values.end())
        throw Error(array.name, ": sample ", firstRow + (odd - values.begin()) / array.rowLength(),
                    " holds a value that is not finite (", std::isnan(*odd) ? "NaN" : "infinite, or too large", ')');
}

Matrix vectorsIn(const ArrayFile& array, const Job& job) {
    if (array.rowLength() > maxVectorLength)
        throw Error(array.name, " has vectors of ", array.rowLength(), " values; the limit is ", maxVectorLength);
    // A first reading shows that the rows are there, before they are given memory.
    forEachBlock(array, {.stop = job.stop}, [](int, std::span<const std::uint8_t>) {});
    Matrix vectors;
    vectors.values = zerosOnHugePages<float>(array.rows() * array.rowLength());
    vectors.resize(array.rows(), static_cast<int>(array.rowLength()));
    std::vector<float> block;
    forEachBlock(array, job, [&](int first, std::span<const std::uint8_t> bytes) {
        decodeNumbers(array.type, bytes, block);
        requireFinite(array, first, block);
        std::ranges::copy(block, vectors.row(first).data());
    });
    return vectors;
}

std::vector<double> allNumbersIn(const ArrayFile& array) {
    std::vector<double> all;
    std::vector<double> block;
    forEachBlock(array, {}, [&](int, std::span<const std::uint8_t> bytes) {
        decodeNumbers(array.type, bytes, block);
        all.insert(all.end(), block.begin(), block.end());
    });
    return all;
}

std::vector<std::string> textsIn(const ArrayFile& array) {
    const QStringConverter::Encoding wide =
        array.type.isBigEndian ? QStringConverter::Utf32BE : QStringConverter::Utf32LE;
    std::vector<std::string> texts;
    forEachBlock(array, {}, [&](int, std::span<const std::uint8_t> bytes) {
        for (; !bytes.empty(); bytes = bytes.subspan(array.type.size)) {
            QStringDecoder decode(array.type.kind == ElementType::Unicode ? wide : QStringConverter::Utf8);
            const QString padded = decode(QByteArrayView(bytes.first(array.type.size)));
            texts.push_back(padded.left(padded.indexOf(QChar::Null)).toStdString());
        }
    });
    return texts;
}

std::vector<LabelRow> labelsIn(const ArrayFile& array, int sampleCount) {
    array.requireSize();
    const bool hasColumns = array.rowLength() > 1;
    if (hasColumns && (array.sizes.size() > 2 || array.type.isText() || array.rowLength() > maxTerms))
        throw Error(array.name, " holds images, not labels");
    if (array.rows() != sampleCount)
        throw Error(array.name, " has ", array.rows(), " labels, but there are ", sampleCount, " samples");
    if (hasColumns)
        return markedColumnsIn(array);
    return labelsNamed(classNamesIn(array), array.name);
}

} // namespace fuzzyscope
