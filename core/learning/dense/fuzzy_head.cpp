#include "core/learning/dense/fuzzy_head.h"

#include "core/learning/kernels/elementwise.h"

namespace fuzzyscope {

std::array<int, 4> HeadShape::inputsOf(int implication) const {
    std::array<int, 4> inputs{};
    for (int part = 0, first = 0; part < 4; first += lengths.at(part++))
        inputs.at(part) = first + implication % lengths.at(part);
    return inputs;
}

inline FuzzyHead::Premises FuzzyHead::premisesOf(const std::array<int, 4>& inputs, int sample) const {
    const auto truth = [&](int input) { return Truth{m_yes(input, sample), m_no(input, sample)}; };
    return {productNorm(truth(inputs[0]), truth(inputs[1])), probabilisticSum(truth(inputs[2]), truth(inputs[3]))};
}

std::span<const float> FuzzyHead::forward(const Matrix& logits) {
    // A product of four truths must not underflow. The gradient passes the limit as if it were not there.
    static constexpr float surest = 19;
    m_samples = logits.columns;
    const int width = kernels::padded(m_samples);
    const int count = m_shape.implications();
    m_yes.resize(logits.rows, width);
    m_no.resize(logits.rows, width);
    for (int input = 0; input < logits.rows; ++input)
        std::ranges::transform(logits.row(input), m_no.row(input).begin(),
                               [](float logit) { return -std::clamp(logit, -surest, surest); });
    kernels::exponentials(m_no.values);
    for (std::size_t at = 0; at < m_no.values.size(); ++at) {
        m_yes.values[at] = 1 / (1 + m_no.values[at]);
        m_no.values[at] *= m_yes.values[at];
    }

    m_growth.resize(count, width);
    m_growthOfComplement.resize(count, width);
    for (int implication = 0; implication < count; ++implication) {
        const std::array<int, 4> inputs = m_shape.inputsOf(implication);
#pragma omp simd
        for (int sample = 0; sample < width; ++sample) {
            const Premises premises = premisesOf(inputs, sample);
            const Truth plain = reichenbach(premises.conjunction, premises.disjunction);
            m_growth(implication, sample) = sharpening::steepness * plain.yes;
            m_growthOfComplement(implication, sample) = sharpening::steepness * plain.no;
        }
    }
    kernels::exponentialsLessOne(m_growth.values);
    kernels::exponentialsLessOne(m_growthOfComplement.values);

    // A long product could underflow, so its logarithm is a sum. The last row is for the complement.
    m_logs.resize(count + 1, width);
    m_result.resize(2, width);
    std::ranges::fill(m_result.row(0), 1);
    std::ranges::fill(m_result.row(1), 0);
    for (int implication = 0; implication < count; ++implication) {
#pragma omp simd
        for (int sample = 0; sample < width; ++sample) {
            const Truth sharpened{sharpening::value(m_growth(implication, sample)),
                                  sharpening::value(m_growthOfComplement(implication, sample))};
            const Truth all = productNorm({m_result(0, sample), m_result(1, sample)}, sharpened);
            m_result(0, sample) = all.yes;
            m_result(1, sample) = all.no;
            m_logs(implication, sample) = sharpened.yes;
        }
    }
    m_logs.setRow(count, m_result.row(1));
    kernels::logarithms(m_logs.values);
    const std::span<float> logOdds = m_logs.row(count);
    std::ranges::transform(logOdds, logOdds.begin(), std::negate());
    for (int implication = 0; implication < count; ++implication)
        kernels::add(logOdds, m_logs.row(implication).data());
    return logOdds.first(m_samples);
}

const Matrix& FuzzyHead::backward(std::span<const float> gradient) {
    m_gradient.resize(m_shape.inputs(), m_samples);
    std::ranges::fill(m_gradient.values, 0);
    for (int implication = 0; implication < m_shape.implications(); ++implication) {
        const std::array<int, 4> inputs = m_shape.inputsOf(implication);
        // With R = 1 - T (1 - S), a logit of T moves R by -(1 - R)(1 - a), and one of S by (1 - R) c. The log odds
        // of the product F move with I by 1 / (I (1 - F)).
#pragma omp simd
        for (int sample = 0; sample < m_samples; ++sample) {
            const Premises premises = premisesOf(inputs, sample);
            const float growth = m_growth(implication, sample);
            const float pull = gradient[sample] *
                               (reichenbach(premises.conjunction, premises.disjunction).no / m_result(1, sample)) *
                               sharpening::slope(growth) / sharpening::value(growth);
            m_gradient(inputs[0], sample) -= pull * m_no(inputs[0], sample);
            m_gradient(inputs[1], sample) -= pull * m_no(inputs[1], sample);
            m_gradient(inputs[2], sample) += pull * m_yes(inputs[2], sample);
            m_gradient(inputs[3], sample) += pull * m_yes(inputs[3], sample);
        }
    }
    return m_gradient;
}

HeadTrace FuzzyHead::trace(int sample) const {
    HeadTrace trace{.shape = m_shape, .result = m_result(0, sample)};
    for (int input = 0; input < m_shape.inputs(); ++input)
        trace.inputs.push_back(m_yes(input, sample));
    for (int implication = 0; implication < m_shape.implications(); ++implication) {
        const auto [conjunction, disjunction] = premisesOf(m_shape.inputsOf(implication), sample);
        trace.conjunctions.push_back(conjunction.yes);
        trace.disjunctions.push_back(disjunction.yes);
        trace.implications.push_back(sigmoidalImplication(conjunction, disjunction).yes);
    }
    return trace;
}

} // namespace fuzzyscope
