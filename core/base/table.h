#pragma once

#include "core/base/matrix.h"
#include "core/base/number_text.h"

#include <string>
#include <vector>

namespace fuzzyscope {

inline constexpr int maxTableRows = 10'000'000;
inline constexpr int maxTableColumns = 16'384;
inline constexpr int maxRegressionColumns = 2'000;
inline constexpr std::size_t maxTableCells = 400'000'000;

/// Cells of text in a column of numbers. They are read as missing.
struct Strays {
    int count = 0;
    int firstLine = 0;
    std::string firstText;

    bool operator==(const Strays&) const = default;
};

struct Column {
    std::string name;
    bool isText = false;
    /// NaN for a missing cell. In a text column, places in `levels`.
    std::vector<double> values;
    /// The different texts, in the order in which they were met.
    std::vector<std::string> levels;
    Strays strays;
    /// What to tell the user of how its numbers were read.
    std::string remark;

    /// The lowest and the highest value. With none, the first is above the second.
    std::pair<double, double> extremes() const {
        std::pair found(HUGE_VAL, -HUGE_VAL);
        for (const double value : values) // No comparison holds for NaN.
            found = {value < found.first ? value : found.first, value > found.second ? value : found.second};
        return found;
    }

    /// A cell as text: empty if it is missing, and a number in its shortest exact form.
    std::string text(double value) const {
        if (std::isnan(value))
            return {};
        return isText ? levels[static_cast<std::size_t>(value)] : numberText(value);
    }
};

/// The name of a column that its file does not name. `place` counts from 0.
inline std::string unnamedColumn(int place) {
    return "column " + std::to_string(place + 1);
}

struct Table {
    std::vector<Column> columns;
    /// Without a header, the columns are named by their places.
    bool hasHeader = true;

    /// A column may also have no values at all.
    int rows() const {
        int most = 0;
        for (const Column& column : columns)
            most = std::max(most, countOf(column.values));
        return most;
    }
};

} // namespace fuzzyscope
