#include "core/regression/input_coder.h"

#include "core/learning/algebra.h"
#include "core/regression/contrasts.h"

#include <functional>
#include <numeric>
#include <unordered_map>

namespace fuzzyscope {

namespace {

Coding numberCoding(const Column& column, std::span<const int> rows, bool plain) {
    constexpr std::size_t severalValues = 10;
    const SortedValues spread(column, rows);
    Coding coding;
    coding.flagsMissing = std::ranges::any_of(rows, [&](int row) { return std::isnan(column.values[row]); });
    if (spread.isConstant())
        return coding;
    coding.fill = spread.quantile(0.5);
    const bool hasHeavyTails = !plain && spread.kurtosis() > 6;
    coding.scales = {hasHeavyTails ? spread.compressed() : spread.standard()};
    if (hasHeavyTails)
        if (Scale ranked = spread.ranked(); ranked.from.size() >= severalValues)
            coding.scales.push_back(std::move(ranked));
    return coding;
}

Coding textCoding(const Column& column, std::span<const int> rows) {
    // The last place counts the missing cells.
    std::vector<int> counts(column.levels.size() + 1);
    for (const int row : rows)
        ++counts[std::isnan(column.values[row]) ? column.levels.size() : static_cast<std::size_t>(column.values[row])];
    std::vector<int> order = firstRows(countOf(counts));
    std::erase_if(order, [&](int level) { return counts[level] < fewestInCategory; });
    const auto textOf = [&](int level) { return level < countOf(column.levels) ? column.levels[level] : ""; };
    std::ranges::sort(order, {}, [&](int level) { return std::pair(-counts[level], textOf(level)); });
    Coding coding;
    for (const int level : std::span(order).first(std::min(countOf(order), mostCategories))) {
        coding.categories.push_back(textOf(level));
        coding.shares.push_back(static_cast<float>(counts[level]) / static_cast<float>(rows.size()));
    }
    return coding;
}

void codeNumbers(const Coding& coding, const Column& column, std::span<const int> rows, std::span<float> out,
                 int stride) {
    // Far outside anything that training saw, a float must still be finite.
    constexpr double farthest = 1000;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const double value = column.values[rows[index]];
        float* slot = &out[index * stride];
        for (const Scale& scale : coding.scales)
            *slot++ =
                static_cast<float>(std::clamp(scale(std::isnan(value) ? coding.fill : value), -farthest, farthest));
        if (coding.flagsMissing)
            *slot = std::isnan(value) ? 1 : 0;
    }
}

/// For each level of the column, and last for a missing cell, its place among the categories or -1.
std::vector<float> placesOf(const Coding& coding, const Column& column) {
    std::unordered_map<std::string_view, float> known;
    for (const std::string& category : coding.categories)
        known.emplace(category, static_cast<float>(known.size()));
    const auto placeOf = [&](std::string_view text) { return known.contains(text) ? known.at(text) : -1; };
    std::vector<float> places(column.levels.size() + 1, placeOf(""));
    std::ranges::transform(column.levels, places.begin(), placeOf);
    return places;
}

/// A stray value must not decide what the columns have in common, nor make a contrast huge.
float tamed(float standardised) {
    return std::clamp(standardised, -5.F, 5.F);
}

void addContrasts(InputCoder& coder, const CodedRows& coded) {
    std::vector<int> places;
    int place = 0;
    for (const Coding& coding : coder.codings) {
        if (!coding.scales.empty())
            places.push_back(place);
        place += coding.codedWidth();
    }
    Matrix columns = transposed(coded).rowsAt(places);
    std::ranges::transform(columns.values, columns.values.begin(), tamed);
    for (const std::vector<float>& weights : contrastsOf(columns)) {
        std::vector<float>& contrast = coder.contrasts.emplace_back(coded.columns);
        for (std::size_t index = 0; index < places.size(); ++index)
            contrast[places[index]] = weights[index];
    }
}

float contrastAt(const std::vector<float>& weights, std::span<const float> row) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t place = 0; place < weights.size(); ++place)
        sum += weights[place] * row[place];
    return tamed(sum);
}

} // namespace

std::vector<int> firstRows(int count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

InputCoder InputCoder::fit(const Study& study, std::span<const int> rows, bool plain) {
    InputCoder coder;
    for (const int place : study.columnsFor(ColumnRole::Input)) {
        const Column& column = study.table.columns[place];
        Coding coding = column.isText ? textCoding(column, rows) : numberCoding(column, rows, plain);
        coding.column = place;
        if (coding.inputs() > 0)
            coder.codings.push_back(std::move(coding));
    }
    if (coder.codings.empty())
        throw Error("no input column varies over the training rows");
    if (!plain)
        addContrasts(coder, coder.code(study.table, thinned(rows, 5000)));
    return coder;
}

int InputCoder::inputs() const {
    return std::transform_reduce(codings.begin(), codings.end(), countOf(contrasts), std::plus(),
                                 std::mem_fn(&Coding::inputs));
}

int InputCoder::codedWidth() const {
    return std::transform_reduce(codings.begin(), codings.end(), 0, std::plus(), std::mem_fn(&Coding::codedWidth));
}

CodedRows InputCoder::code(const Table& table, std::span<const int> rows) const {
    constexpr std::size_t rowsInCache = 2048;
    CodedRows coded(countOf(rows), codedWidth());
    std::vector<std::vector<float>> places;
    for (const Coding& coding : codings)
        places.push_back(placesOf(coding, table.columns[coding.column]));
    for (std::size_t first = 0; first < rows.size(); first += rowsInCache) {
        const std::span<const int> part = rows.subspan(first, std::min(rowsInCache, rows.size() - first));
        std::span<float> out = std::span(coded.values).subspan(first * coded.columns);
        for (std::size_t index = 0; index < codings.size(); out = out.subspan(codings[index++].codedWidth())) {
            const Column& column = table.columns[codings[index].column];
            if (codings[index].categories.empty()) {
                codeNumbers(codings[index], column, part, out, coded.columns);
                continue;
            }
            for (std::size_t row = 0; row < part.size(); ++row) {
                const double level = column.values[part[row]];
                out[row * coded.columns] =
                    std::isnan(level) ? places[index].back() : places[index][static_cast<std::size_t>(level)];
            }
        }
    }
    return coded;
}

void InputCoder::expand(const CodedRows& coded, std::span<const int> rows, Matrix& batch) const {
    batch.resize(countOf(rows), inputs());
    const bool onlyNumbers =
        std::ranges::all_of(codings, [](const Coding& coding) { return coding.categories.empty(); });
    for (int index = 0; index < batch.rows; ++index) {
        std::ranges::transform(
            contrasts, batch.row(index).last(contrasts.size()).begin(),
            [&](const std::vector<float>& weights) { return contrastAt(weights, coded.row(rows[index])); });
        if (onlyNumbers) {
            batch.setRow(index, coded.row(rows[index]));
            continue;
        }
        const float* slot = coded.row(rows[index]).data();
        float* input = batch.row(index).data();
        for (const Coding& coding : codings) {
            if (coding.categories.empty())
                std::copy_n(slot, coding.numbers(), input);
            else if (*slot < 0)
                std::ranges::copy(coding.shares, input);
            else
                std::fill_n(input, coding.categories.size(), 0.F), input[static_cast<int>(*slot)] = 1;
            slot += coding.codedWidth();
            input += coding.inputs();
        }
    }
}

} // namespace fuzzyscope
