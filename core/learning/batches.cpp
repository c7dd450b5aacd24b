#include "core/learning/batches.h"

#include <numeric>

namespace fuzzyscope {

Split splitSamples(const Labels& labels, bool spread, std::vector<int> additions) {
    constexpr int mostHeldOut = 2000;
    const int plentyOfLabels = spread ? 2000 : 200;
    const bool scarce = labels.labelledCount() < plentyOfLabels;
    Split split;
    additions.push_back(labels.mask.rows);
    int first = 0;
    for (const int end : additions) {
        std::vector<int> order(end - first);
        std::iota(order.begin(), order.end(), std::exchange(first, end));
        std::ranges::shuffle(order, std::mt19937_64(order.size()));
        const auto heldOutCount = std::min(std::ssize(order) / 10, mostHeldOut * std::ssize(order) / std::max(end, 1));
        for (int rank = 0; rank < countOf(order); ++rank) {
            const bool heldOut = rank < heldOutCount && !(scarce && labels.isLabelled(order[rank]));
            (heldOut ? split.heldOut : split.training).push_back(order[rank]);
        }
    }
    return split;
}

// Batch norm needs two rows, so a lone sample is dealt twice.
BatchDealer::BatchDealer(const std::vector<int>& rows, const Labels& labels, int batchSize, std::uint64_t seed)
    : m_all{rows}, m_batchSize(std::clamp(countOf(rows), 2, batchSize)), m_random(seed) {
    std::ranges::copy_if(rows, std::back_inserter(m_labelled.rows), [&](int row) { return labels.isLabelled(row); });
}

std::vector<int> BatchDealer::next(double labelledShare) {
    const int extra = topUp(labelledShare);
    std::vector<int> batch(m_batchSize);
    for (int index = 0; index < m_batchSize; ++index)
        batch[index] = draw(index < m_batchSize - extra ? m_all : m_labelled);
    return batch;
}

int BatchDealer::stepsPerEpoch(double labelledShare) const {
    const int fresh = m_batchSize - topUp(labelledShare);
    return (countOf(m_all.rows) + fresh - 1) / fresh;
}

int BatchDealer::draw(Deck& deck) {
    if (deck.dealt % deck.rows.size() == 0)
        std::ranges::shuffle(deck.rows, m_random);
    return deck.rows[deck.dealt++ % deck.rows.size()];
}

int BatchDealer::topUp(double labelledShare) const {
    const double present = static_cast<double>(m_labelled.rows.size()) / static_cast<double>(m_all.rows.size());
    if (m_labelled.rows.empty() || present >= labelledShare)
        return 0;
    return static_cast<int>(m_batchSize * (labelledShare - present) / (1 - present));
}

} // namespace fuzzyscope
