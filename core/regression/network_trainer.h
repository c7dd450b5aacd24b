#pragma once

#include "core/regression/member_trainer.h"

namespace fuzzyscope {

/// What the trainers of the CGAN and the DNN share: batches in a new order for each epoch, and a running mean of the
/// weights, which predicts better than the latest do.
class NetworkTrainer : public MemberTrainer {
public:
    AdversarialLosses step(std::int64_t index) final;
    Weights weights() final;

protected:
    NetworkTrainer(const Lessons& lessons, Assignment assignment);

    /// Goes on from `start`, or makes a new network if that is null.
    std::unique_ptr<DenseNetwork> makeNetwork(const NetworkRecipe& recipe, const Weights* start, bool fuzzy);
    /// One update from the rows of `m_batch`.
    virtual AdversarialLosses learn(std::span<const int> rows, std::int64_t index) = 0;

    const Lessons& m_lessons;
    Assignment m_assignment;
    std::mt19937_64 m_random;
    std::unique_ptr<DenseNetwork> m_network;
    Matrix m_batch;

private:
    std::size_t m_dealt = 0;
    Weights m_mean;
};

} // namespace fuzzyscope
