#pragma once

#include "core/fuzzy/latent_map.h"
#include <memory>

namespace fuzzyscope {

inline constexpr int mostReplayFrames = 64;
inline constexpr int mostReplayedSamples = 4000;

/// The first two axes of the map at one moment of training, for some of its samples.
struct ReplayFrame {
    double epoch = 0;
    /// In ascending order.
    std::vector<int> samples;
    /// A row for each of those.
    Matrix spots;
    TermLayer terms;
};

/// How a map formed, over all runs of its model. Its size is bounded however long they were.
class Replay {
public:
    /// `followed` are the rows of `positions` to keep, in ascending order.
    void record(double epoch, std::span<const int> followed, const Matrix& positions, const TermLayer& terms);
    /// Replaces the frames from its epoch on. Beyond the limit, a frame goes where they lie closest.
    void add(ReplayFrame frame);
    void dropAfter(double epoch);

    int frameCount() const { return countOf(m_frames); }
    const ReplayFrame& frame(int index) const { return *m_frames[index]; }

    // A moment counts frames from 0, and may lie between two.
    double epochAt(double moment) const;
    /// Samples that were not followed are not placed.
    LatentMap mapAt(double moment, int sampleCount) const;

private:
    std::vector<std::shared_ptr<const ReplayFrame>> m_frames;
};

} // namespace fuzzyscope
