#pragma once

#include "core/fuzzy/labels.h"

#include <random>

namespace fuzzyscope {

struct Split {
    std::vector<int> training;
    std::vector<int> heldOut;
};

/// Holds out a tenth of the samples, and at most 2,000. They are the same in every run, whatever its seed, so that a
/// later run is not scored on what an earlier one learnt. While labels are scarce, every labelled sample trains.
/// Answers that are `spread` are worth more, so it takes more of them to end the scarcity.
/// Each of the `additions` gives the same share of its own samples, and leaves the earlier ones as they were.
Split splitSamples(const Labels& labels, bool spread = false, std::vector<int> additions = {});

/// Deals batches of one size from shuffled passes over the training samples.
class BatchDealer {
public:
    BatchDealer(const std::vector<int>& rows, const Labels& labels, int batchSize, std::uint64_t seed);

    /// If too few samples have labels, `labelledShare` of the batch is drawn from those alone.
    std::vector<int> next(double labelledShare);
    int stepsPerEpoch(double labelledShare) const;
    int batchSize() const { return m_batchSize; }

private:
    struct Deck {
        std::vector<int> rows;
        std::size_t dealt = 0;
    };

    int draw(Deck& deck);
    int topUp(double labelledShare) const;

    Deck m_all;
    Deck m_labelled;
    int m_batchSize;
    std::mt19937_64 m_random;
};

} // namespace fuzzyscope
