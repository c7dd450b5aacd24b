#pragma once

#include "core/learning/kernels/aligned_floats.h"
#include "core/learning/kernels/convolution.h"
#include "core/learning/kernels/side_by_side.h"

#include <algorithm>
#include <span>

namespace fuzzyscope::kernels {

/// The products of a convolution on a piece of a batch, which is small enough to stay in a cache. Its wide images must
/// have their padding around them.
class WindowProducts {
public:
    /// The batch is cut into this many shares whatever the threads, so that sums keep their order.
    static constexpr int shareCount = 8;

    /// A window is `lineCount` lines high, which need not be its width.
    WindowProducts(const Windows& windows, int lineCount, int windowsInPiece);

    /// Calls visit(share, first image, count).
    template <typename Visit>
    void forEachPiece(const Visit& visit) const {
        const int pieces = (m_windows.images + pieceSize - 1) / pieceSize;
        sideBySide(shareCount, pieces > 1 ? m_windows.threads : 1, [&](int share) {
            for (int piece = share * pieces / shareCount; piece < (share + 1) * pieces / shareCount; ++piece)
                visit(share, std::int64_t{piece} * pieceSize,
                      std::min(pieceSize, m_windows.images - piece * pieceSize));
        });
    }

    int offsetOf(int image, int y, int x) const {
        return ((image * framed.height + y) * framed.width + x) * framed.channels;
    }

    /// `weights` is [value of a window, padded narrow channel]. The bias is padded too, or null.
    void gather(const float* wide, int count, const float* weights, const float* bias, float* narrow) const;
    /// Adds to one line of each window. `weights` is [narrow channel, padded value of the line].
    void scatter(const float* narrow, int count, const float* weights, float* wide) const;
    /// Adds to `sums`, which is laid out like the weights of gather.
    void correlate(const float* wide, const float* narrow, int count, float* sums) const;

    const ImageShape framed;
    /// The values of one line of a window, which lie side by side.
    const int lineLength;
    const int pieceSize;

private:
    Windows m_windows;
    int m_pixels;
    std::vector<int> m_starts;
    std::vector<int> m_offsets;
};

} // namespace fuzzyscope::kernels
