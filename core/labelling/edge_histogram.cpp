#include "core/labelling/edge_histogram.h"

#include "core/labelling/vectors.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace fuzzyscope {
namespace {

constexpr int uprightSide = 28;
constexpr int regionsAcross = 7;
constexpr int directions = 12;
constexpr int largestLoadedSide = 40;

/// A pixel is shared between the two nearest regions, so that a small shift changes little.
struct Tent {
    int region;
    float upperShare;
};

constexpr Tent tentOf(int pixel) {
    const float place =
        std::clamp((static_cast<float>(pixel) + 0.5F) * regionsAcross / uprightSide - 0.5F, 0.0F, regionsAcross - 1.0F);
    const int region = std::min(static_cast<int>(place), regionsAcross - 2);
    return {region, place - static_cast<float>(region)};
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

} // namespace

void EdgeHistogram::Plane::repeatBorder() {
    for (int y = 0; y < height; ++y) {
        at(-1, y) = at(0, y);
        at(width, y) = at(width - 1, y);
    }
    std::copy_n(&at(-1, 0), width + 2, &at(-1, -1));
    std::copy_n(&at(-1, height - 1), width + 2, &at(-1, height));
}

EdgeHistogram::EdgeHistogram(const ImageSet& images)
    : m_images(images), m_stepX((images.shape.width - 1) / largestLoadedSide + 1),
      m_stepY((images.shape.height - 1) / largestLoadedSide + 1),
      m_loaded(images.shape.channels, Plane(images.shape.width / m_stepX, images.shape.height / m_stepY)),
      m_upright(images.shape.channels, Plane(uprightSide, uprightSide)), m_rows(size() / regionsAcross) {}

int EdgeHistogram::size() const {
    return regionsAcross * regionsAcross * (directions + m_images.shape.channels);
}

void EdgeHistogram::load(int sample) {
    const ImageShape shape = m_images.shape;
    const float scale = 1 / static_cast<float>(255 * m_stepX * m_stepY);
    for (int channel = 0; channel < shape.channels; ++channel) {
        Plane& plane = m_loaded[channel];
        std::ranges::fill(plane.values, 0);
        for (int y = 0; y < plane.height * m_stepY; ++y) {
            const std::uint8_t* row = &m_images.image(sample)[y * shape.width * shape.channels + channel];
            float* sums = &plane.at(0, y / m_stepY);
            for (int part = 0; part < m_stepX; ++part)
                for (int x = 0; x < plane.width; ++x)
                    sums[x] += scale * static_cast<float>(row[(x * m_stepX + part) * shape.channels]);
        }
        plane.repeatBorder();
    }
}

Pose EdgeHistogram::poseOf(int sample) {
    load(sample);
    // Moments of the edges rather than of the ink, so that nothing is assumed about the background.
    double total = 1e-9;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    double sumYY = 0;
    for (Plane& plane : m_loaded) {
        for (int y = 0; y < plane.height; ++y) {
            const float* row = &plane.at(0, y);
            const int stride = plane.width + 2;
            const auto width = static_cast<float>(plane.width);
            float mass = 0;
            float first = 0;
            float second = 0;
#pragma omp simd reduction(+ : mass, first, second)
            for (int x = 0; x < plane.width; ++x) {
                const float dx = row[x + 1] - row[x - 1];
                const float dy = row[x + stride] - row[x - stride];
                const float edge = std::sqrt(dx * dx + dy * dy);
                const float across = (static_cast<float>(x) + 0.5F) / width - 0.5F;
                mass += edge;
                first += edge * across;
                second += edge * across * across;
            }
            const double down = (y + 0.5) / plane.height - 0.5;
            total += mass;
            sumX += first;
            sumXX += second;
            sumY += mass * down;
            sumXY += first * down;
            sumYY += mass * down * down;
        }
    }
    constexpr double leastVariance = 1e-4;
    const double x = sumX / total;
    const double y = sumY / total;
    const double yy = std::max(sumYY / total - y * y, leastVariance);
    const double slant = std::clamp((sumXY / total - x * y) / yy, -1.0, 1.0);
    const double xx = std::max(sumXX / total - x * x - slant * slant * yy, leastVariance);
    return {static_cast<float>(x + 0.5), static_cast<float>(y + 0.5), static_cast<float>(slant),
            static_cast<float>(std::sqrt(xx)), static_cast<float>(std::sqrt(yy))};
}

void EdgeHistogram::setUpright(const Pose& pose, const Pose& usual) {
    const auto zoom = [](float own, float typical) { return std::clamp(std::sqrt(own / typical), 0.5F, 2.0F); };
    const float zoomX = zoom(pose.width, usual.width);
    const float zoomY = zoom(pose.height, usual.height);
    constexpr float centring = 0.5F;
    const auto width = static_cast<float>(m_loaded[0].width);
    const auto height = static_cast<float>(m_loaded[0].height);
    const float stepX = zoomX * width / uprightSide;
    for (std::size_t channel = 0; channel < m_loaded.size(); ++channel) {
        for (int y = 0; y < uprightSide; ++y) {
            const float down = zoomY * ((static_cast<float>(y) + 0.5F) / uprightSide - 0.5F);
            const float sourceY =
                std::clamp((std::lerp(0.5F, pose.y, centring) + down) * height - 0.5F, 0.0F, height - 1);
            const float firstX =
                (std::lerp(0.5F, pose.x, centring) + pose.slant * down - zoomX / 2) * width + stepX / 2 - 0.5F;
            const int top = static_cast<int>(sourceY);
            const float lowerShare = sourceY - static_cast<float>(top);
            std::array<float, largestLoadedSide + 1> line{};
            for (int x = 0; x <= m_loaded[0].width; ++x)
                line[x] =
                    (1 - lowerShare) * m_loaded[channel].at(x, top) + lowerShare * m_loaded[channel].at(x, top + 1);
            float* row = &m_upright[channel].at(0, y);
            for (int x = 0; x < uprightSide; ++x) {
                const float sourceX = std::min(std::max(firstX + stepX * static_cast<float>(x), 0.0F), width - 1);
                const int left = static_cast<int>(sourceX);
                row[x] = line[left] + (sourceX - static_cast<float>(left)) * (line[left + 1] - line[left]);
            }
        }
        m_upright[channel].repeatBorder();
    }
}

void EdgeHistogram::describe(int sample, const Pose& usual, std::span<float> histogram) {
    // Faint edges count nearly as much as strong ones. Brightness counts a little, for images that differ in no edge.
    constexpr float halfStrength = 0.3F;
    constexpr float brightnessWeight = 0.05F;
    setUpright(poseOf(sample), usual);
    std::ranges::fill(histogram, 0);
    const int depth = directions + m_images.shape.channels;
    for (int y = 0; y < uprightSide; ++y) {
        std::ranges::fill(m_rows, 0);
        for (int channel = 0; channel < m_images.shape.channels; ++channel) {
            const float* row = &m_upright[channel].at(0, y);
            std::array<float, uprightSide> strength{};
            std::array<float, uprightSide> direction{};
            for (int x = 0; x < uprightSide; ++x) {
                const float dx = row[x + 1] - row[x - 1];
                const float dy = row[x + uprightSide + 2] - row[x - uprightSide - 2];
                const float edge = std::sqrt(dx * dx + dy * dy);
                strength[x] = edge / (edge + halfStrength);
                direction[x] = directionOf(dx, dy);
            }
#pragma GCC unroll 28
            for (int x = 0; x < uprightSide; ++x) {
                const Tent tent = tentOf(x);
                const auto add = [&](int bin, float amount) {
                    m_rows[tent.region * depth + bin] += (1 - tent.upperShare) * amount;
                    m_rows[(tent.region + 1) * depth + bin] += tent.upperShare * amount;
                };
                const int lower = std::min(static_cast<int>(direction[x]), directions - 1);
                const float upper = strength[x] * (direction[x] - static_cast<float>(lower));
                add(lower, strength[x] - upper);
                add(lower + 1 == directions ? 0 : lower + 1, upper);
                add(directions + channel, brightnessWeight * row[x]);
            }
        }
        const Tent tent = tentOf(y);
        addScaled(histogram.subspan(tent.region * m_rows.size(), m_rows.size()), 1 - tent.upperShare, m_rows);
        addScaled(histogram.subspan((tent.region + 1) * m_rows.size(), m_rows.size()), tent.upperShare, m_rows);
    }
    for (float& value : histogram)
        value = std::sqrt(std::max(value, 0.0F));
    normalise(histogram);
}

} // namespace fuzzyscope
