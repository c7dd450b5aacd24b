#pragma once

#include "core/learning/kernels/convolution.h"

#include <array>
#include <vector>

/// Winograd's minimal filtering, down the images. A band of 8 wide lines, the 9 - kernel narrow lines that it yields,
/// and the lines of the weights are each mixed into 8 lines, one for each point at which a polynomial is evaluated.
/// There they meet one to one: 8 products of lines, where a 5x5 kernel would take 20 and a 3x3 one 18.
namespace fuzzyscope::kernels::winograd {

inline constexpr int pointCount = 8;
/// What is added at this point reaches every narrow line alike.
inline constexpr int pointOfOne = 1;

/// [point, line of a band]
using Mixture = std::array<float, std::size_t{pointCount} * pointCount>;

/// Whether these windows allow it, and it saves enough to pay for the mixing.
bool pays(const Windows& windows);

/// The windows at one point: each image has a line for each band.
Windows atOnePoint(const Windows& windows);

/// The wide or the narrow images of a convolution, in bands. The points' planes are [band of an image, value of a
/// line].
class Bands {
public:
    static Bands wide(const Windows& windows);
    static Bands narrow(const Windows& windows);

    int planeSize(int images) const { return images * m_count * m_lineLength; }
    void toPoints(const float* images, int count, float* planes) const;
    /// The transpose of toPoints. Wide bands overlap, so they add to the images, which narrow ones replace.
    void fromPoints(const float* planes, int count, float* images) const;

private:
    Bands(const Windows& windows, ImageShape shape, const Mixture& mixture, int span);

    template <typename Visit>
    void forEachBand(int count, const Visit& visit) const;

    Mixture m_mixture;
    int m_height;
    int m_lineLength;
    int m_span;
    int m_step;
    int m_count;
};

/// Weights as those of a kernel that is 8 lines high, and the transpose of that for their gradient.
std::vector<float> weightsToPoints(const Windows& windows, const float* weights);
void weightsFromPoints(const Windows& windows, const float* atPoints, float* weights);

} // namespace fuzzyscope::kernels::winograd
