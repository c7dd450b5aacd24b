#pragma once

#include "core/learning/checkpoint.h"
#include "core/workflow/mailbox.h"

#include <thread>

namespace fuzzyscope {

/// Places the samples with a new model's first weights, so that the map is full long before an epoch has passed.
/// It works on the core that training leaves free, and gives way to the window.
class FirstPlacement {
public:
    /// `samples` must outlive it.
    FirstPlacement(Checkpoint checkpoint, const SampleSet& samples);

    /// The positions of the first samples, as many as are done.
    Matrix positions() const { return m_positions.read(); }

private:
    Mailbox<Matrix> m_positions;
    std::jthread m_thread;
};

} // namespace fuzzyscope
