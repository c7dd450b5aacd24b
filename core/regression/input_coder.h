#pragma once

#include "core/regression/scale.h"
#include "core/regression/study.h"

#include <numeric>

namespace fuzzyscope {

/// A category needs this many training rows to get an input of its own, and a column has at most so many of them.
inline constexpr int fewestInCategory = 3;
inline constexpr int mostCategories = 200;

/// How one column becomes inputs of a model.
struct Coding {
    /// Its place in the study's table.
    int column = 0;

    /// A number gives an input for each scale. A missing one is taken for `fill`, and sets a flag if training had any.
    std::vector<Scale> scales;
    double fill = 0;
    bool flagsMissing = false;

    /// A text gives an input for each of these, of which its own is 1. Being missing is the category "". Any other
    /// text gets each category's share of the training rows.
    std::vector<std::string> categories;
    std::vector<float> shares;

    /// By more than half of the training range.
    bool isFarOutside(double value) const {
        return !scales.empty() && std::abs(value - std::midpoint(scales[0].from.front(), scales[0].from.back())) >
                                      scales[0].from.back() - scales[0].from.front();
    }
    int numbers() const { return countOf(scales) + (flagsMissing ? 1 : 0); }
    int inputs() const { return numbers() + countOf(categories); }
    /// In CodedRows.
    int codedWidth() const { return categories.empty() ? numbers() : 1; }
    bool operator==(const Coding&) const = default;
};

/// A row for each row of a table. A category takes one number here, its place or -1, so that many need no more memory.
using CodedRows = Matrix;

struct InputCoder {
    std::vector<Coding> codings;
    /// Further inputs, each a weighted sum of the values in a coded row.
    std::vector<std::vector<float>> contrasts;

    /// Only `rows` are looked at. Unless it is `plain`, a column with heavy tails is compressed and also given by rank,
    /// and columns that nearly repeat each other get contrasts.
    static InputCoder fit(const Study& study, std::span<const int> rows, bool plain);

    int inputs() const;
    /// `table` has its input columns at the same places as the study's.
    CodedRows code(const Table& table, std::span<const int> rows) const;
    int codedWidth() const;
    /// Sets `batch` to the inputs of the chosen rows.
    void expand(const CodedRows& coded, std::span<const int> rows, Matrix& batch) const;

    bool operator==(const InputCoder&) const = default;
};

/// 0..count-1.
std::vector<int> firstRows(int count);

} // namespace fuzzyscope
