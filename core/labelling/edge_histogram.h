#pragma once

#include "core/labelling/framing.h"

namespace fuzzyscope {

/// Describes framed images by the directions of their edges, region by region. If orientation does not matter, the
/// regions are rings, and the description is the same for any turn or mirror image. One object serves one thread.
class EdgeHistogram {
public:
    EdgeHistogram(const ImageSet& images, const Framing& framing);

    /// The last tintSize() values say in what proportions the channels mix, and the rest has length 1.
    int size() const { return edgeSize() + tintSize(); }
    int tintSize() const { return m_channels > 1 ? m_channels : 0; }
    void describe(int sample, std::span<float> histogram);

private:
    int edgeSize() const;
    void describeBySquares(std::span<float> histogram);
    void describeByRings(std::span<float> histogram);

    Framer m_framer;
    bool m_usesRings;
    int m_channels;
    std::vector<float> m_sums;
};

} // namespace fuzzyscope
