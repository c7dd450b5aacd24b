#pragma once

#include "core/base/matrix.h"
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace fuzzyscope {

struct Array {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    bool operator==(const Array&) const = default;
};

using Weights = std::map<std::string, Array>;

inline bool allFinite(const Weights& weights) {
    return std::ranges::all_of(weights, [](const auto& entry) { return allFinite(entry.second.values); });
}

inline Array arrayOf(const Matrix& matrix) {
    return {{matrix.rows, matrix.columns}, matrix.values};
}

} // namespace fuzzyscope
