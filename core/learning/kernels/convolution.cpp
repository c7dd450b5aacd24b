#include "core/learning/kernels/convolution.h"

#include "core/learning/kernels/elementwise.h"
#include "core/learning/kernels/matrix_product.h"
#include "core/learning/kernels/window_products.h"
#include "core/learning/kernels/winograd.h"

namespace fuzzyscope::kernels {
namespace {

using winograd::pointCount;

void fillWithBias(std::span<float> values, const float* bias, int channels) {
    if (bias == nullptr)
        return std::fill(values.begin(), values.end(), 0.0F);
    for (std::size_t pixel = 0; pixel < values.size(); pixel += channels)
        for (int channel = 0; channel < channels; ++channel)
            values[pixel + channel] = bias[channel];
}

/// One way to take the three products on a piece of a batch. The weights have `lineCount` lines, and are laid out as
/// WindowProducts wants them. This way multiplies each window as it lies.
class DirectWay {
public:
    explicit DirectWay(const Windows& windows)
        : lineCount(windows.kernel), products(windows, lineCount, 256), m_windows(windows) {}

    const float* ownWeights(const float* weights) const { return weights; }
    void fromOwnWeights(std::span<const float> own, float* weights) const { std::ranges::copy(own, weights); }

    void gather(const float* wide, int count, const float* weights, const float* bias, float* narrow) const {
        products.gather(framed(wide, count), count, weights, bias, narrow);
    }

    void scatter(const float* narrow, int count, std::span<const AlignedFloats> lines, const float* bias,
                 float* wide) const {
        const std::span sums =
            m_windows.padding == 0 ? std::span(wide, count * m_windows.wide.values()) : frames(count);
        fillWithBias(sums, bias, m_windows.wide.channels);
        for (int y = 0; y < lineCount; ++y)
            products.scatter(narrow, count, lines[y].data(), &sums[products.offsetOf(0, y, 0)]);
        if (m_windows.padding != 0)
            forEachLine(count,
                        [&](int bare, int inFrame, int values) { std::copy_n(&sums[inFrame], values, wide + bare); });
    }

    void correlate(const float* wide, const float* narrow, int count, float* sums) const {
        products.correlate(framed(wide, count), narrow, count, sums);
    }

    const int lineCount;
    const WindowProducts products;

private:
    /// Calls visit(offset in the images, offset in their frames, length) for each row of pixels.
    template <typename Visit>
    void forEachLine(int count, const Visit& visit) const {
        const auto [height, width, channels] = m_windows.wide;
        for (int image = 0; image < count; ++image)
            for (int y = 0; y < height; ++y)
                visit((image * height + y) * width * channels,
                      products.offsetOf(image, y + m_windows.padding, m_windows.padding), width * channels);
    }

    /// Room for images with their padding, as zeros.
    std::span<float> frames(int count) const {
        thread_local AlignedFloats room;
        room.resize(std::max<std::size_t>(room.size(), count * products.framed.values()));
        const std::span values(room.data(), count * products.framed.values());
        std::ranges::fill(values, 0.0F);
        return values;
    }

    const float* framed(const float* images, int count) const {
        if (m_windows.padding == 0)
            return images;
        const std::span room = frames(count);
        forEachLine(count,
                    [&](int bare, int inFrame, int values) { std::copy_n(images + bare, values, &room[inFrame]); });
        return room.data();
    }

    const Windows& m_windows;
};

/// The same with fewer multiplications. Each line of its weights belongs to one point.
class WinogradWay {
public:
    explicit WinogradWay(const Windows& windows)
        : products(winograd::atOnePoint(windows), 1, 128), m_windows(windows), m_wide(winograd::Bands::wide(windows)),
          m_narrow(winograd::Bands::narrow(windows)),
          m_weightsOfPoint(products.lineLength * padded(windows.narrow.channels)) {}

    const float* ownWeights(const float* weights) {
        m_weights = winograd::weightsToPoints(m_windows, weights);
        return m_weights.data();
    }
    void fromOwnWeights(std::span<const float> own, float* weights) const {
        winograd::weightsFromPoints(m_windows, own.data(), weights);
    }

    void gather(const float* wide, int count, const float* weights, const float* bias, float* narrow) const {
        const Planes planes = planesFor(count);
        m_wide.toPoints(wide, count, planes.wide(0));
        for (int point = 0; point < pointCount; ++point)
            products.gather(planes.wide(point), count, weights + point * m_weightsOfPoint,
                            point == winograd::pointOfOne ? bias : nullptr, planes.narrow(point));
        m_narrow.fromPoints(planes.narrow(0), count, narrow);
    }

    void scatter(const float* narrow, int count, std::span<const AlignedFloats> lines, const float* bias,
                 float* wide) const {
        const Planes planes = planesFor(count);
        m_narrow.toPoints(narrow, count, planes.narrow(0));
        for (int point = 0; point < pointCount; ++point) {
            std::fill_n(planes.wide(point), planes.wideSize, 0.0F);
            products.scatter(planes.narrow(point), count, lines[point].data(), planes.wide(point));
        }
        fillWithBias(std::span(wide, count * m_windows.wide.values()), bias, m_windows.wide.channels);
        m_wide.fromPoints(planes.wide(0), count, wide);
    }

    void correlate(const float* wide, const float* narrow, int count, float* sums) const {
        const Planes planes = planesFor(count);
        m_wide.toPoints(wide, count, planes.wide(0));
        m_narrow.toPoints(narrow, count, planes.narrow(0));
        for (int point = 0; point < pointCount; ++point)
            products.correlate(planes.wide(point), planes.narrow(point), count, sums + point * m_weightsOfPoint);
    }

    const int lineCount = pointCount;
    const WindowProducts products;

private:
    struct Planes {
        float* room = nullptr;
        int wideSize = 0;
        int narrowSize = 0;

        float* wide(int point) const { return room + point * wideSize; }
        float* narrow(int point) const { return wide(pointCount) + point * narrowSize; }
    };

    Planes planesFor(int count) const {
        thread_local AlignedFloats room;
        const int wideSize = m_wide.planeSize(count);
        const int narrowSize = m_narrow.planeSize(count);
        room.resize(std::max(room.size(), std::size_t{pointCount} * (wideSize + narrowSize)));
        return {room.data(), wideSize, narrowSize};
    }

    const Windows& m_windows;
    winograd::Bands m_wide;
    winograd::Bands m_narrow;
    int m_weightsOfPoint;
    std::vector<float> m_weights;
};

template <typename Work>
void inTheQuickerWay(const Windows& windows, const Work& work) {
    if (winograd::pays(windows))
        work(WinogradWay(windows));
    else
        work(DirectWay(windows));
}

} // namespace

void Windows::gather(const float* wideValues, const float* weights, const float* bias, float* narrowValues) const {
    inTheQuickerWay(*this, [&](auto way) {
        const int length = way.lineCount * way.products.lineLength;
        AlignedFloats panel;
        AlignedFloats biasRow;
        const float* const right = packed({way.ownWeights(weights), 1, length}, length, narrow.channels, panel);
        const float* const start = bias == nullptr ? nullptr : packed({bias, 0, 1}, 1, narrow.channels, biasRow);
        way.products.forEachPiece([&](int, std::int64_t first, int count) {
            way.gather(wideValues + first * wide.values(), count, right, start, narrowValues + first * narrow.values());
        });
    });
}

void Windows::scatter(const float* narrowValues, const float* weights, const float* bias, float* wideValues) const {
    inTheQuickerWay(*this, [&](auto way) {
        const int lineLength = way.products.lineLength;
        const float* const own = way.ownWeights(weights);
        std::vector<AlignedFloats> lines(way.lineCount);
        for (int y = 0; y < way.lineCount; ++y)
            packed({own + y * lineLength, way.lineCount * lineLength, 1}, narrow.channels, lineLength, lines[y]);
        way.products.forEachPiece([&](int, std::int64_t first, int count) {
            way.scatter(narrowValues + first * narrow.values(), count, lines, bias, wideValues + first * wide.values());
        });
    });
}

void Windows::correlate(const float* wideValues, const float* narrowValues, float* weights) const {
    inTheQuickerWay(*this, [&](auto way) {
        const int length = way.lineCount * way.products.lineLength;
        const int width = padded(narrow.channels);
        const std::size_t size = static_cast<std::size_t>(length) * width;
        AlignedFloats sums(WindowProducts::shareCount * size);
        way.products.forEachPiece([&](int share, std::int64_t first, int count) {
            way.correlate(wideValues + first * wide.values(), narrowValues + first * narrow.values(), count,
                          &sums[share * size]);
        });
        for (int share = 1; share < WindowProducts::shareCount; ++share)
            add(std::span(sums).first(size), &sums[share * size]);
        std::vector<float> own(static_cast<std::size_t>(narrow.channels) * length);
        for (int channel = 0; channel < narrow.channels; ++channel)
            for (int along = 0; along < length; ++along)
                own[channel * length + along] = sums[along * width + channel];
        way.fromOwnWeights(own, weights);
    });
}

} // namespace fuzzyscope::kernels
