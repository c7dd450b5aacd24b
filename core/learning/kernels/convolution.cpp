#include "core/learning/kernels/convolution.h"

#include "core/learning/kernels/elementwise.h"
#include "core/learning/kernels/matrix_product.h"
#include "core/learning/kernels/side_by_side.h"

namespace fuzzyscope::kernels {
namespace {

/// How many windows are multiplied at once: with their images, they about fill the first cache.
constexpr int windowsAtOnce = 256;
/// The batch is cut into this many shares whatever the threads, so that sums keep their order.
constexpr int shareCount = 8;

/// The windows of a few images as a Tabled matrix, and the way through a batch in such pieces.
class WindowTables {
public:
    explicit WindowTables(const Windows& windows)
        : pixels(windows.narrow.height * windows.narrow.width), lineLength(windows.kernel * windows.wide.channels),
          length(windows.kernel * lineLength),
          m_windows(windows), m_framed{windows.wide.height + 2 * windows.padding,
                                       windows.wide.width + 2 * windows.padding, windows.wide.channels},
          m_pieceSize(std::max(windowsAtOnce / pixels, 1)) {
        starts.reserve(static_cast<std::size_t>(m_pieceSize) * pixels);
        for (int image = 0; image < m_pieceSize; ++image)
            for (int y = 0; y < windows.narrow.height; ++y)
                for (int x = 0; x < windows.narrow.width; ++x)
                    starts.push_back(offsetOf(image, y * windows.stride, x * windows.stride));
        offsets.reserve(length);
        for (int y = 0; y < windows.kernel; ++y)
            for (int along = 0; along < lineLength; ++along)
                offsets.push_back(offsetOf(0, y, 0) + along);
    }

    /// Calls visit(share, first image, count, frames). `frames` has room for that many images with their padding, if
    /// there is any, and starts as zeros.
    template <typename Visit>
    void forEachPiece(const Visit& visit) const {
        const int pieces = (m_windows.images + m_pieceSize - 1) / m_pieceSize;
        sideBySide(shareCount, pieces > 1 ? m_windows.threads : 1, [&](int share) {
            thread_local AlignedFloats frames;
            frames.assign(m_windows.padding == 0 ? 0 : m_pieceSize * m_framed.values(), 0);
            for (int piece = share * pieces / shareCount; piece < (share + 1) * pieces / shareCount; ++piece) {
                const int first = piece * m_pieceSize;
                visit(share, std::int64_t{first}, std::min(m_pieceSize, m_windows.images - first), frames);
            }
        });
    }

    /// Calls visit(offset in the images, offset in their frames, length) for each row of pixels.
    template <typename Visit>
    void forEachLine(int count, const Visit& visit) const {
        const auto [height, width, channels] = m_windows.wide;
        for (int image = 0; image < count; ++image)
            for (int y = 0; y < height; ++y)
                visit((image * height + y) * width * channels,
                      offsetOf(image, y + m_windows.padding, m_windows.padding), width * channels);
    }

    const float* framed(const float* images, int count, AlignedFloats& frames) const {
        if (frames.empty())
            return images;
        forEachLine(count,
                    [&](int bare, int inFrame, int values) { std::copy_n(images + bare, values, &frames[inFrame]); });
        return frames.data();
    }

    int pixels;
    /// The values of one row of a window, which lie side by side.
    int lineLength;
    int length;
    std::vector<int> starts;
    std::vector<int> offsets;

private:
    int offsetOf(int image, int y, int x) const {
        return ((image * m_framed.height + y) * m_framed.width + x) * m_framed.channels;
    }

    const Windows& m_windows;
    ImageShape m_framed;
    int m_pieceSize;
};

void fillWithBias(std::span<float> values, const float* bias, int channels) {
    if (bias == nullptr)
        return std::fill(values.begin(), values.end(), 0.0F);
    for (std::size_t pixel = 0; pixel < values.size(); pixel += channels)
        for (int channel = 0; channel < channels; ++channel)
            values[pixel + channel] = bias[channel];
}

} // namespace

void Windows::gather(const float* wideValues, const float* weights, const float* bias, float* narrowValues) const {
    const WindowTables tables(*this);
    const int channels = narrow.channels;
    AlignedFloats panel;
    AlignedFloats biasRow;
    const float* const right = packed({weights, 1, tables.length}, tables.length, channels, panel);
    const float* const start = bias == nullptr ? nullptr : packed({bias, 0, 1}, 1, channels, biasRow);
    tables.forEachPiece([&](int, std::int64_t first, int count, AlignedFloats& frames) {
        const float* const source = tables.framed(wideValues + first * wide.values(), count, frames);
        multiplyTabled({count * tables.pixels,
                        tables.length,
                        padded(channels),
                        {source, tables.starts.data(), tables.offsets.data()},
                        right,
                        narrowValues + first * narrow.values(),
                        start,
                        {.rowStride = channels, .kept = channels}});
    });
}

void Windows::scatter(const float* narrowValues, const float* weights, const float* bias, float* wideValues) const {
    const WindowTables tables(*this);
    std::vector<AlignedFloats> lines(kernel);
    for (int y = 0; y < kernel; ++y)
        packed({weights + y * tables.lineLength, tables.length, 1}, narrow.channels, tables.lineLength, lines[y]);
    tables.forEachPiece([&](int, std::int64_t first, int count, AlignedFloats& frames) {
        const std::span bare(wideValues + first * wide.values(), count * wide.values());
        const std::span sums = frames.empty() ? bare : frames;
        fillWithBias(sums, bias, wide.channels);
        for (int y = 0; y < kernel; ++y)
            multiply({count * tables.pixels,
                      narrow.channels,
                      padded(tables.lineLength),
                      {narrowValues + first * narrow.values(), narrow.channels, 1},
                      lines[y].data(),
                      &sums[tables.offsets[y * tables.lineLength]],
                      nullptr,
                      {.rows = tables.starts.data(), .kept = tables.lineLength, .adds = true}});
        if (!frames.empty())
            tables.forEachLine(
                count, [&](int at, int inFrame, int values) { std::copy_n(&frames[inFrame], values, &bare[at]); });
    });
}

void Windows::correlate(const float* wideValues, const float* narrowValues, float* weights) const {
    const WindowTables tables(*this);
    const int channels = narrow.channels;
    const int width = padded(channels);
    // Transposed, because the windows can only be the left side.
    const std::size_t size = static_cast<std::size_t>(tables.length) * width;
    AlignedFloats sums(shareCount * size);
    tables.forEachPiece([&](int share, std::int64_t first, int count, AlignedFloats& frames) {
        thread_local AlignedFloats panel;
        const float* const source = tables.framed(wideValues + first * wide.values(), count, frames);
        for (int window = 0; window < count * tables.pixels; window += windowsAtOnce) {
            const int depth = std::min(windowsAtOnce, count * tables.pixels - window);
            const float* const rows = narrowValues + first * narrow.values() + window * channels;
            multiplyTabled({tables.length,
                            depth,
                            width,
                            {source, tables.offsets.data(), &tables.starts[window]},
                            width == channels ? rows : packed({rows, channels, 1}, depth, channels, panel),
                            &sums[share * size],
                            nullptr,
                            {.adds = true}});
        }
    });
    for (int share = 1; share < shareCount; ++share)
        add(std::span(sums).first(size), &sums[share * size]);
    for (int channel = 0; channel < channels; ++channel)
        for (int along = 0; along < tables.length; ++along)
            weights[channel * tables.length + along] = sums[along * width + channel];
}

} // namespace fuzzyscope::kernels
