#pragma once

#include "core/base/matrix.h"

#include <string>

namespace fuzzyscope {

/// One value of the vectors that the model reads: (original - offset) / scale, within ±limit.
struct VectorField {
    static constexpr float limit = 20;

    /// The table's column. Empty for an array.
    std::string column;
    /// If the field says whether a column of text has this value.
    std::string category;
    /// A flag is 0 or 1, and is not scaled. Its offset stands in for a missing cell.
    bool isFlag = false;
    double offset = 0;
    double scale = 1;

    double original(float coded) const { return isFlag ? coded : offset + scale * coded; }
    bool operator==(const VectorField&) const = default;
};

enum class Units {
    Own,    ///< Each column is brought to a spread of 1.
    Shared, ///< All are scaled alike, which keeps the distances.
    Unknown ///< Shared if there are many columns and none dwarfs the rest.
};

/// Sets the offsets, the scales and the flags of `fields`, which are made if there are none. NaN is a missing cell.
void fitFields(std::vector<VectorField>& fields, const Matrix& originals, Units units);
void applyFields(const std::vector<VectorField>& fields, Matrix& vectors);
std::vector<int> flagsAmong(const std::vector<VectorField>& fields);
/// The name of each field's column.
std::vector<std::string> columnsOf(const std::vector<VectorField>& fields);

} // namespace fuzzyscope
