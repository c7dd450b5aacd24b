#include "core/regression/network_trainer.h"

namespace fuzzyscope {

namespace {

/// Minimises the squared error.
class DnnTrainer final : public NetworkTrainer {
public:
    DnnTrainer(const Lessons& lessons, Assignment assignment) : NetworkTrainer(lessons, std::move(assignment)) {}

private:
    AdversarialLosses learn(std::span<const int> rows, std::int64_t index) override {
        Matrix gradient = m_network->forward(m_batch, {});
        for (int row = 0; row < gradient.columns; ++row)
            gradient(0, row) =
                2 * (gradient(0, row) - m_lessons.scaledTargets[rows[row]]) / static_cast<float>(rows.size());
        m_network->learn(gradient, m_assignment.variant.network.paceAt(index, m_lessons.recipe.steps));
        return {};
    }
};

} // namespace

std::unique_ptr<MemberTrainer> makeDnnTrainer(const Lessons& lessons, Assignment assignment) {
    return std::make_unique<DnnTrainer>(lessons, std::move(assignment));
}

} // namespace fuzzyscope
