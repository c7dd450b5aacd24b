#pragma once

namespace fuzzyscope {

/// The settings of AdamW that stay as they are through a run.
struct AdamSettings {
    double firstMomentDecay = 0.9;
    double secondMomentDecay = 0.999;
    double weightDecay = 0;

    static constexpr float epsilon = 1e-8F;
};

} // namespace fuzzyscope
