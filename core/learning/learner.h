#pragma once

#include "core/learning/checkpoint.h"
#include "core/learning/curve.h"
#include "core/learning/training_set.h"

#include <memory>

namespace fuzzyscope {

struct BatchResult {
    std::vector<int> rows;
    Losses losses;
    Matrix means; ///< The encoder's mean for each row of the batch.
    /// The terms as they were for this batch.
    TermLayer terms;
    /// False if a loss or a gradient was not finite. The model is then no longer to be trusted.
    bool finite = true;
};

/// The live model and its optimiser. It belongs to the thread that made it.
class Learner {
public:
    /// `start` must hold every term. `firstRows` set the batch norms and the decoder's bias of a new model.
    Learner(const TrainingSet& data, const Checkpoint& start, const TrainOptions& options,
            std::span<const int> firstRows);
    ~Learner();
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    /// Starts one update, at exactly the learning rate in `knobs`. On a GPU it returns without waiting for it.
    void learn(std::span<const int> rows, const Knobs& knobs);
    /// Waits for the updates since the last call, and gives their results in order.
    std::vector<BatchResult> collect();
    /// How many updates are worth starting before they are collected.
    int stepsAhead() const;
    /// Moves the batch norms' running statistics `share` of the way to those of these rows, undistorted.
    Losses calibrate(std::span<const int> rows, double share);
    BatchResult measure(std::span<const int> rows, const Knobs& knobs);

    /// The means of these rows under their own batch statistics. It leaves no trace on the run.
    Matrix glimpse(std::span<const int> rows) const;

    TermLayer terms() const;
    /// Replaces the centres and the shapes.
    void setTerms(const TermLayer& terms);
    Checkpoint checkpoint() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace fuzzyscope
