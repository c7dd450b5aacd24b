#include "core/learning/algebra.h"
#include "core/regression/member_trainer.h"

namespace fuzzyscope {

namespace {

/// Least squares, in one step. The result is a network of one layer.
class LinearTrainer final : public MemberTrainer {
public:
    LinearTrainer(const Lessons& lessons, Assignment assignment)
        : m_lessons(lessons), m_rows(std::move(assignment.rows)) {}

    AdversarialLosses step(std::int64_t) override {
        const int inputs = m_lessons.coder.inputs();
        const int size = inputs + 2;
        const std::vector<double> moments = meanProducts();
        // A slight ridge, because the inputs of a category add up to the constant, and columns may repeat.
        Matrix system(inputs + 1, inputs + 1);
        for (int row = 0; row <= inputs; ++row)
            for (int column = 0; column <= inputs; ++column)
                system(row, column) =
                    static_cast<float>(moments[row * size + column] + (row == column && row < inputs ? ridge : 0));
        const Matrix inverse = inverseOf(system);
        std::vector<float> solution(inputs + 1);
        for (int row = 0; row <= inputs; ++row)
            for (int column = 0; column <= inputs; ++column)
                solution[row] += static_cast<float>(inverse(row, column) * moments[column * size + inputs + 1]);
        m_weights = {{weightName(Branch::Row, 0), {{inputs, 1}, {solution.begin(), solution.end() - 1}}},
                     {biasName(Branch::Row, 0), {{1}, {solution.back()}}}};
        return {};
    }

    Weights weights() override { return m_weights; }

private:
    static constexpr double ridge = 1e-4;

    /// Of every pair of the inputs, a constant 1 and the target.
    std::vector<double> meanProducts() const {
        constexpr int batchSize = 1024;
        const int size = m_lessons.coder.inputs() + 2;
        std::vector<double> means(static_cast<std::size_t>(size) * size);
        Matrix batch;
        for (int first = 0; first < countOf(m_rows); first += batchSize) {
            const auto rows = std::span(m_rows).subspan(first, std::min(batchSize, countOf(m_rows) - first));
            m_lessons.coder.expand(m_lessons.inputs, rows, batch);
            Matrix columns = transposed(batch);
            columns.resize(size, countOf(rows));
            std::ranges::fill(columns.row(size - 2), 1);
            std::ranges::transform(rows, columns.row(size - 1).begin(),
                                   [&](int row) { return m_lessons.scaledTargets[row]; });
            const Matrix products = rowDots(columns, columns);
            for (std::size_t at = 0; at < means.size(); ++at)
                means[at] += products.values[at] / static_cast<double>(m_rows.size());
        }
        return means;
    }

    const Lessons& m_lessons;
    std::vector<int> m_rows;
    Weights m_weights;
};

} // namespace

std::unique_ptr<MemberTrainer> makeLinearTrainer(const Lessons& lessons, Assignment assignment) {
    return std::make_unique<LinearTrainer>(lessons, std::move(assignment));
}

} // namespace fuzzyscope
