#include "core/labelling/edge_histogram.h"

#include "core/labelling/vectors.h"

#include <array>
#include <complex>

namespace fuzzyscope {

namespace {

constexpr int frameSide = Framer::side;
constexpr int regionsAcross = 7;
constexpr int directions = 12;
constexpr int rings = 6;
constexpr int harmonics = 6;
/// Brightness counts a little, for images that differ in no edge.
constexpr float brightnessWeight = 0.05F;

/// A pixel is shared between the two nearest regions, so that a small shift changes little.
struct Tent {
    int region;
    float upperShare;
};

constexpr Tent tentAt(float place, int regions) {
    place = std::clamp(place - 0.5F, 0.0F, static_cast<float>(regions - 1));
    const int region = std::min(static_cast<int>(place), regions - 2);
    return {region, place - static_cast<float>(region)};
}

constexpr Tent tentOf(int pixel) {
    return tentAt((static_cast<float>(pixel) + 0.5F) * regionsAcross / frameSide, regionsAcross);
}

/// The gradient's angle in steps of one direction, from 0 to `directions`. Within an octant the arctangent is a
/// parabola to 0.3 degrees, which vectorises where std::atan2 does not.
float directionOf(float dx, float dy) {
    const float across = std::abs(dx);
    const float down = std::abs(dy);
    const float ratio = std::min(across, down) / (std::max(across, down) + 1e-12F);
    float turns = ratio * (0.125F + 0.0435F * (1 - ratio));
    turns = down > across ? 0.25F - turns : turns;
    turns = dx < 0 ? 0.5F - turns : turns;
    return directions * (dy < 0 ? 1 - turns : turns);
}

struct EdgeRow {
    std::array<float, frameSide> strength{};
    std::array<float, frameSide> direction{};

    EdgeRow(const LevelPlane& plane, int y) {
        // Faint edges count nearly as much as strong ones.
        constexpr float halfStrength = 0.3F;
        const float* row = &plane.at(0, y);
        for (int x = 0; x < frameSide; ++x) {
            const float dx = row[x + 1] - row[x - 1];
            const float dy = row[x + frameSide + 2] - row[x - frameSide - 2];
            const float edge = std::sqrt(dx * dx + dy * dy);
            strength[x] = edge / (edge + halfStrength);
            direction[x] = directionOf(dx, dy);
        }
    }
};

/// Calls add(bin, amount) for the two directions that share an edge.
template <typename Add>
void addEdge(float strength, float direction, const Add& add) {
    const int lower = std::min(static_cast<int>(direction), directions - 1);
    const float upper = strength * (direction - static_cast<float>(lower));
    add(lower, strength - upper);
    add(lower + 1 == directions ? 0 : lower + 1, upper);
}

/// A pixel as it lies around the middle.
struct Bearing {
    Tent ring;
    float direction;
    /// cos and sin of each multiple of its angle. All are 0 in the corners, which a turn would cut off.
    std::array<float, std::size_t{2} * harmonics> waves;
};

const std::vector<Bearing>& bearings() {
    static const std::vector<Bearing> all = [] {
        std::vector<Bearing> made;
        for (int pixel = 0; pixel < frameSide * frameSide; ++pixel) {
            const auto [y, x] = std::div(pixel, frameSide);
            const std::complex<float> place(static_cast<float>(x) - (frameSide - 1) / 2.0F,
                                            static_cast<float>(y) - (frameSide - 1) / 2.0F);
            const float radius = std::abs(place) / (frameSide / 2.0F);
            Bearing& own =
                made.emplace_back(Bearing{tentAt(radius * rings, rings), directionOf(place.real(), place.imag())});
            for (int harmonic = 0; harmonic < harmonics && radius <= 1; ++harmonic) {
                own.waves[2 * harmonic] = std::cos(static_cast<float>(harmonic) * std::arg(place));
                own.waves[2 * harmonic + 1] = std::sin(static_cast<float>(harmonic) * std::arg(place));
            }
        }
        return made;
    }();
    return all;
}

} // namespace

EdgeHistogram::EdgeHistogram(const ImageSet& images, const Framing& framing)
    : m_framer(images, framing), m_usesRings(!framing.sameness.orientationMatters), m_channels(images.shape.channels),
      m_sums(m_usesRings ? 2 * edgeSize() : edgeSize() / regionsAcross) {}

int EdgeHistogram::edgeSize() const {
    return (m_usesRings ? rings * harmonics : regionsAcross * regionsAcross) * (directions + m_channels);
}

void EdgeHistogram::describe(int sample, std::span<float> histogram) {
    m_framer.frame(sample);
    const std::span<float> tint = histogram.last(tintSize());
    for (int channel = 0; channel < tintSize(); ++channel)
        tint[channel] =
            std::reduce(m_framer.channels()[channel].values.begin(), m_framer.channels()[channel].values.end());
    normalise(tint);
    histogram = histogram.first(edgeSize());
    m_usesRings ? describeByRings(histogram) : describeBySquares(histogram);
    for (float& value : histogram)
        value = std::sqrt(std::max(value, 0.0F));
    normalise(histogram);
}

void EdgeHistogram::describeBySquares(std::span<float> histogram) {
    std::ranges::fill(histogram, 0);
    const int depth = directions + m_channels;
    const auto add = [&](int x, int bin, float amount) {
        const Tent tent = tentOf(x);
        m_sums[tent.region * depth + bin] += (1 - tent.upperShare) * amount;
        m_sums[(tent.region + 1) * depth + bin] += tent.upperShare * amount;
    };
    for (int y = 0; y < frameSide; ++y) {
        std::ranges::fill(m_sums, 0);
        for (const LevelPlane& plane : m_framer.outlines()) {
            const EdgeRow edges(plane, y);
#pragma GCC unroll 28
            for (int x = 0; x < frameSide; ++x)
                addEdge(edges.strength[x], edges.direction[x], [&](int bin, float amount) { add(x, bin, amount); });
        }
        const float weight =
            brightnessWeight * static_cast<float>(m_framer.outlines().size()) / static_cast<float>(m_channels);
        for (int channel = 0; channel < m_channels; ++channel)
#pragma GCC unroll 28
            for (int x = 0; x < frameSide; ++x)
                add(x, directions + channel, weight * m_framer.channels()[channel].at(x, y));
        const Tent tent = tentOf(y);
        addScaled(histogram.subspan(tent.region * m_sums.size(), m_sums.size()), 1 - tent.upperShare, m_sums);
        addScaled(histogram.subspan((tent.region + 1) * m_sums.size(), m_sums.size()), tent.upperShare, m_sums);
    }
}

/// Directions are taken against the way out from the middle. A turn then only shifts the phases of each ring's
/// harmonics, and a mirror swaps each direction with its opposite number.
void EdgeHistogram::describeByRings(std::span<float> histogram) {
    const int depth = directions + m_channels;
    const auto wavesAt = [&](int ring, int bin) {
        return std::span(m_sums).subspan((ring * depth + bin) * 2 * harmonics, 2 * harmonics);
    };
    const auto add = [&](const Bearing& at, int bin, float amount) {
        addScaled(wavesAt(at.ring.region, bin), (1 - at.ring.upperShare) * amount, at.waves);
        addScaled(wavesAt(at.ring.region + 1, bin), at.ring.upperShare * amount, at.waves);
    };
    std::ranges::fill(m_sums, 0);
    for (int y = 0; y < frameSide; ++y) {
        const Bearing* row = &bearings()[y * frameSide];
        for (const LevelPlane& plane : m_framer.outlines()) {
            const EdgeRow edges(plane, y);
            for (int x = 0; x < frameSide; ++x)
                if (const float turned = edges.direction[x] - row[x].direction; edges.strength[x] > 0)
                    addEdge(edges.strength[x], turned < 0 ? turned + directions : turned,
                            [&](int bin, float amount) { add(row[x], bin, amount); });
        }
        for (int channel = 0; channel < m_channels; ++channel)
            for (int x = 0; x < frameSide; ++x)
                add(row[x], directions + channel, brightnessWeight * m_framer.channels()[channel].at(x, y));
    }
    auto next = histogram.begin();
    for (int ring = 0; ring < rings; ++ring) {
        for (int bin = 0; bin < depth; ++bin) {
            const int mirrored = bin < directions ? (directions - bin) % directions : bin;
            for (int harmonic = 0; harmonic < harmonics; ++harmonic) {
                const auto wave = [&](int own) {
                    return std::complex(wavesAt(ring, own)[2 * harmonic], wavesAt(ring, own)[2 * harmonic + 1]);
                };
                *next++ =
                    std::sqrt(std::norm(bin <= mirrored ? wave(bin) + wave(mirrored) : wave(bin) - wave(mirrored)));
            }
        }
    }
}

} // namespace fuzzyscope
