#include "core/learning/kernels/winograd.h"

#include "core/learning/kernels/tiles.h"

#include <algorithm>

namespace fuzzyscope::kernels::winograd {
namespace {

/// The eighth is infinity, where a polynomial's value is its leading coefficient. These lose the fewest digits.
constexpr std::array<double, pointCount - 1> finitePoints{0, 1, -1, 2, -2, 0.5, -0.5};
static_assert(finitePoints[pointOfOne] == 1);

/// Evaluates a polynomial that has this many coefficients.
constexpr Mixture evaluation(int coefficients) {
    Mixture mixture{};
    for (int point = 0; point + 1 < pointCount; ++point)
        for (int power = 0; power < coefficients; ++power)
            mixture[point * pointCount + power] =
                power == 0 ? 1 : mixture[point * pointCount + power - 1] * static_cast<float>(finitePoints[point]);
    mixture[(pointCount - 1) * pointCount + coefficients - 1] = 1;
    return mixture;
}

/// Each point's Lagrange polynomial, which is 1 there and 0 at the others.
constexpr Mixture interpolation = [] {
    Mixture mixture{};
    for (int point = 0; point < pointCount; ++point) {
        std::array<double, pointCount> polynomial{1};
        for (int other = 0; other + 1 < pointCount; ++other) {
            if (other == point)
                continue;
            const double root = finitePoints[other];
            const double divisor = point + 1 < pointCount ? finitePoints[point] - root : 1;
            for (int power = pointCount - 1; power >= 0; --power)
                polynomial[power] = ((power > 0 ? polynomial[power - 1] : 0) - root * polynomial[power]) / divisor;
        }
        for (int power = 0; power < pointCount; ++power)
            mixture[point * pointCount + power] = static_cast<float>(polynomial[power]);
    }
    return mixture;
}();

int linesYielded(const Windows& windows) {
    return pointCount + 1 - windows.kernel;
}

int bandCount(const Windows& windows) {
    return (windows.narrow.height + linesYielded(windows) - 1) / linesYielded(windows);
}

int lineLengthOf(ImageShape shape) {
    return shape.width * shape.channels;
}

/// Calls visit(factor, offset in the weights, offset at the points, length) for each pair of lines.
template <typename Visit>
void forEachWeightLine(const Windows& windows, const Visit& visit) {
    const Mixture mixture = evaluation(windows.kernel);
    const int length = windows.kernel * windows.wide.channels;
    for (int channel = 0; channel < windows.narrow.channels; ++channel)
        for (int point = 0; point < pointCount; ++point)
            for (int line = 0; line < windows.kernel; ++line)
                visit(mixture[point * pointCount + line], (channel * windows.kernel + line) * length,
                      (channel * pointCount + point) * length, length);
}

void addScaled(float factor, const float* __restrict values, int length, float* __restrict sums) {
    for (int index = 0; index < length; ++index)
        sums[index] += factor * values[index];
}

} // namespace

bool pays(const Windows& windows) {
    const auto& [wide, narrow, kernel, stride, padding, images, threads] = windows;
    if (stride != 1 || padding != 0 || kernel >= pointCount || lineLengthOf(wide) % columnStep != 0 ||
        lineLengthOf(narrow) % columnStep != 0)
        return false;
    // Mixing moves more memory for each multiplication, so it counts twice.
    const int ofLine = lineLengthOf(narrow) * kernel * wide.channels;
    const int ofMixing = 2 * (pointCount * lineLengthOf(wide) + linesYielded(windows) * lineLengthOf(narrow));
    return 1.0 * bandCount(windows) * pointCount * (ofLine + ofMixing) < 0.8 * narrow.height * kernel * ofLine;
}

Windows atOnePoint(const Windows& windows) {
    Windows lines = windows;
    lines.wide.height = lines.narrow.height = bandCount(windows);
    return lines;
}

Bands::Bands(const Windows& windows, ImageShape shape, const Mixture& mixture, int span)
    : m_mixture(mixture), m_height(shape.height), m_lineLength(lineLengthOf(shape)), m_span(span),
      m_step(linesYielded(windows)), m_count(bandCount(windows)) {}

Bands Bands::wide(const Windows& windows) {
    return {windows, windows.wide, interpolation, pointCount};
}

Bands Bands::narrow(const Windows& windows) {
    return {windows, windows.narrow, evaluation(linesYielded(windows)), linesYielded(windows)};
}

/// Calls visit(offset in the images, offset in a plane, lines). The lines that a last band lacks count as zeros.
template <typename Visit>
void Bands::forEachBand(int count, const Visit& visit) const {
    for (int image = 0; image < count; ++image)
        for (int band = 0; band < m_count; ++band)
            visit((image * m_height + band * m_step) * m_lineLength, (image * m_count + band) * m_lineLength,
                  std::min(m_span, m_height - band * m_step));
}

void Bands::toPoints(const float* images, int count, float* planes) const {
    forEachBand(count, [&](int inImages, int inPlane, int lines) {
        multiply({pointCount,
                  lines,
                  m_lineLength,
                  {m_mixture.data(), pointCount, 1},
                  images + inImages,
                  planes + inPlane,
                  nullptr,
                  {.rowStride = planeSize(count)}});
    });
}

void Bands::fromPoints(const float* planes, int count, float* images) const {
    forEachBand(count, [&](int inImages, int inPlane, int lines) {
        // The right side's rows are whole planes, of which one band is kept.
        multiply({lines,
                  pointCount,
                  planeSize(count),
                  {m_mixture.data(), 1, pointCount},
                  planes + inPlane,
                  images + inImages,
                  nullptr,
                  {.rowStride = m_lineLength, .kept = m_lineLength, .adds = m_span > m_step}});
    });
}

std::vector<float> weightsToPoints(const Windows& windows, const float* weights) {
    std::vector<float> atPoints(std::size_t{pointCount} * windows.narrow.channels * windows.kernel *
                                windows.wide.channels);
    forEachWeightLine(windows, [&](float factor, int own, int atPoint, int length) {
        addScaled(factor, weights + own, length, &atPoints[atPoint]);
    });
    return atPoints;
}

void weightsFromPoints(const Windows& windows, const float* atPoints, float* weights) {
    std::fill_n(weights, windows.narrow.channels * windows.kernel * windows.kernel * windows.wide.channels, 0.0F);
    forEachWeightLine(windows, [&](float factor, int own, int atPoint, int length) {
        addScaled(factor, atPoints + atPoint, length, weights + own);
    });
}

} // namespace fuzzyscope::kernels::winograd
