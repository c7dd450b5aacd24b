#pragma once

#include "core/fuzzy/vocabulary.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope::testing {

inline Tensor row(const std::vector<float>& values) {
    return viewOf(values.data(), {1, std::ssize(values)}).clone();
}
inline double largestGap(const Tensor& a, const Tensor& b) {
    return (a - b).abs().max().item<double>();
}

/// Three classes, then two terms of a second exclusive group.
inline Vocabulary twoGroups() {
    Vocabulary vocabulary{{{"class"}, {"size"}}};
    for (const auto& [name, group] : {std::pair("a", 0), {"b", 0}, {"c", 0}, {"small", 1}, {"large", 1}})
        vocabulary.addTerm(name, group);
    return vocabulary;
}

/// Rows with every kind of mask: full, one class only, not this class, degrees, one group only, and empty.
inline std::pair<Tensor, Tensor> everyKindOfLabel() {
    return {at::cat({row({0, 1, 0, 1, 0}), row({1, 0, 0, 0, 0}), row({0, 0, 0, 0, 0}), row({0.3F, 0.2F, 0, 0, 0}),
                     row({0, 0, 0, 0, 1}), row({0, 0, 0, 0, 0})}),
            at::cat({row({1, 1, 1, 1, 1}), row({1, 0, 0, 0, 0}), row({0, 1, 1, 0, 0}), row({1, 1, 0, 0, 0}),
                     row({0, 0, 0, 1, 1}), row({0, 0, 0, 0, 0})})};
}

} // namespace fuzzyscope::testing
