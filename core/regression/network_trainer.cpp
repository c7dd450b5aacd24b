#include "core/regression/network_trainer.h"

#include "core/regression/readout.h"

namespace fuzzyscope {

NetworkTrainer::NetworkTrainer(const Lessons& lessons, Assignment assignment)
    : m_lessons(lessons), m_assignment(std::move(assignment)), m_random(m_assignment.seed),
      m_network(makeNetwork(m_assignment.variant.network,
                            m_assignment.start == nullptr ? nullptr : &m_assignment.start->weights,
                            lessons.kind.fuzzyGenerator())) {}

std::unique_ptr<DenseNetwork> NetworkTrainer::makeNetwork(const NetworkRecipe& recipe, const Weights* start,
                                                          bool fuzzy) {
    Weights weights = start == nullptr ? initialWeights(recipe.plan, m_random) : *start;
    if (start == nullptr && fuzzy && !m_lessons.kind.isThePapers())
        centreHead(weights, recipe.plan, m_lessons.kind.head);
    DenseSettings settings = recipe.settings;
    settings.seed = m_random();
    return makeDenseNetwork(weights, settings, m_lessons.device);
}

AdversarialLosses NetworkTrainer::step(std::int64_t index) {
    const FitRecipe& recipe = m_lessons.recipe;
    std::vector<int>& order = m_assignment.rows;
    const std::size_t size = std::min<std::size_t>(recipe.batchSize, order.size());
    if (m_dealt == 0)
        std::ranges::shuffle(order, m_random);
    // The last batch of an epoch reaches back, so that it is a full one.
    const std::span<const int> rows = std::span(order).subspan(std::min(m_dealt, order.size() - size), size);
    m_dealt = m_dealt + size < order.size() ? m_dealt + size : 0;
    m_lessons.coder.expand(m_lessons.inputs, rows, m_batch);
    const AdversarialLosses losses = learn(rows, index);

    constexpr int stepsPerMean = 10;
    if (recipe.selects && (index + 1) % stepsPerMean == 0) {
        // The mean looks back over about a sixth of the steps so far.
        const float share = std::min(1.F, 6.F * stepsPerMean / static_cast<float>(index + 1));
        for (auto& [name, latest] : m_network->weights()) {
            std::vector<float>& mean = m_mean.try_emplace(name, latest).first->second.values;
            for (std::size_t at = 0; at < mean.size(); ++at)
                mean[at] += share * (latest.values[at] - mean[at]);
        }
    }
    return losses;
}

Weights NetworkTrainer::weights() {
    return m_mean.empty() ? m_network->weights() : m_mean;
}

} // namespace fuzzyscope
