#pragma once

#include "core/base/matrix.h"
#include "core/fuzzy/operators.h"
#include <array>

namespace fuzzyscope {

inline constexpr int maxHeadPart = 16;

/// The lengths j, k, l and m of the truth vectors a, b, c and d.
struct HeadShape {
    std::array<int, 4> lengths{1, 2, 1, 1};

    int inputs() const { return lengths[0] + lengths[1] + lengths[2] + lengths[3]; }
    int implications() const { return std::ranges::max(lengths); }

    /// The inputs that serve an implication as a, b, c and d. A shorter vector is repeated.
    std::array<int, 4> inputsOf(int implication) const;

    bool operator==(const HeadShape&) const = default;
};

/// Every truth value on the way through the head, for one sample.
struct HeadTrace {
    HeadShape shape;
    std::vector<float> inputs;       ///< a, b, c and d, one after the other.
    std::vector<float> conjunctions; ///< T
    std::vector<float> disjunctions; ///< S
    std::vector<float> implications; ///< I
    float result = 0;
};

/// For all i: if a_i and b_i, then c_i or d_i. It takes logits and gives the log odds of that statement, which unlike
/// its truth stays exact, and keeps its gradient, however sure the statement is.
class FuzzyHead {
public:
    explicit FuzzyHead(HeadShape shape) : m_shape(shape) {}

    /// `logits` has a row for each input and a column for each sample.
    std::span<const float> forward(const Matrix& logits);

    /// From the gradient by the last log odds to that by their logits.
    const Matrix& backward(std::span<const float> gradient);

    /// Of the last samples.
    HeadTrace trace(int sample) const;

private:
    struct Premises {
        Truth conjunction;
        Truth disjunction;
    };

    Premises premisesOf(const std::array<int, 4>& inputs, int sample) const;

    HeadShape m_shape;
    int m_samples = 0;
    // Each has a padded column for each sample.
    Matrix m_yes;
    Matrix m_no;
    Matrix m_growth;
    Matrix m_growthOfComplement;
    /// The result and its complement.
    Matrix m_result;
    Matrix m_logs;
    Matrix m_gradient;
};

} // namespace fuzzyscope
