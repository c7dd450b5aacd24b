#pragma once

#include "core/workflow/snapshot.h"
#include "core/workflow/worker.h"

namespace fuzzyscope {

inline constexpr int hintsPerRound = 12;

/// Keeps the snapshot's advice up with its labels and its model, on a thread of its own, so that no answer waits for
/// training.
class Adviser {
public:
    explicit Adviser(Noticeboard& board) : m_board(board) {}

    /// A project in which every sample has a class gets no advice until it is asked for.
    void update(bool asked = false);
    /// Ends a survey that is under way.
    void cancel() { m_worker.stopRunning(); }

private:
    void advise(const std::stop_token& stop);

    Noticeboard& m_board;
    std::atomic<bool> m_asked = false;
    // Touched only by the worker.
    std::weak_ptr<const SampleSet> m_scored;
    Scorekeeper m_scorekeeper;
    Worker m_worker;
};

} // namespace fuzzyscope
