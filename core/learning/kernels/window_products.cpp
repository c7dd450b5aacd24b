#include "core/learning/kernels/window_products.h"

#include "core/base/matrix.h"
#include "core/learning/kernels/matrix_product.h"

namespace fuzzyscope::kernels {

WindowProducts::WindowProducts(const Windows& windows, int lineCount, int windowsInPiece)
    : framed{windows.wide.height + 2 * windows.padding, windows.wide.width + 2 * windows.padding,
             windows.wide.channels},
      lineLength(windows.kernel * windows.wide.channels),
      pieceSize(std::max(windowsInPiece / (windows.narrow.height * windows.narrow.width), 1)), m_windows(windows),
      m_pixels(windows.narrow.height * windows.narrow.width) {
    m_starts.reserve(static_cast<std::size_t>(pieceSize) * m_pixels);
    for (int image = 0; image < pieceSize; ++image)
        for (int y = 0; y < windows.narrow.height; ++y)
            for (int x = 0; x < windows.narrow.width; ++x)
                m_starts.push_back(offsetOf(image, y * windows.stride, x * windows.stride));
    m_offsets.reserve(static_cast<std::size_t>(lineCount) * lineLength);
    for (int y = 0; y < lineCount; ++y)
        for (int along = 0; along < lineLength; ++along)
            m_offsets.push_back(offsetOf(0, y, 0) + along);
}

void WindowProducts::gather(const float* wide, int count, const float* weights, const float* bias,
                            float* narrow) const {
    const int channels = m_windows.narrow.channels;
    multiplyTabled({count * m_pixels,
                    countOf(m_offsets),
                    padded(channels),
                    {wide, m_starts.data(), m_offsets.data()},
                    weights,
                    narrow,
                    bias,
                    {.rowStride = channels, .kept = channels}});
}

void WindowProducts::scatter(const float* narrow, int count, const float* weights, float* wide) const {
    const int channels = m_windows.narrow.channels;
    multiply({count * m_pixels,
              channels,
              padded(lineLength),
              {narrow, channels, 1},
              weights,
              wide,
              nullptr,
              {.rows = m_starts.data(), .kept = lineLength, .adds = true}});
}

void WindowProducts::correlate(const float* wide, const float* narrow, int count, float* sums) const {
    // With their images, so many windows about fill the first cache.
    constexpr int deepest = 256;
    thread_local AlignedFloats panel;
    const int channels = m_windows.narrow.channels;
    for (int window = 0; window < count * m_pixels; window += deepest) {
        const int depth = std::min(deepest, count * m_pixels - window);
        const float* const rows = narrow + window * channels;
        // Transposed, because the windows can only be the left side.
        multiplyTabled({countOf(m_offsets),
                        depth,
                        padded(channels),
                        {wide, m_offsets.data(), &m_starts[window]},
                        padded(channels) == channels ? rows : packed({rows, channels, 1}, depth, channels, panel),
                        sums,
                        nullptr,
                        {.adds = true}});
    }
}

} // namespace fuzzyscope::kernels
