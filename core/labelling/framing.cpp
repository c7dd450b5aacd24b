#include "core/labelling/framing.h"

#include "core/base/ranks.h"

namespace fuzzyscope {

namespace {

/// What one image shows of its ground, from 0 to 1.
struct Ground {
    float level = 0;
    /// The typical step between neighbours along the top and the bottom.
    float roughness = 0;
    /// The share of those rows that is far from the ground's colour.
    float covered = 0;
    /// The furthest that any value is from it.
    float contrast = 0;
};

Ground groundOf(std::span<const std::uint8_t> image, ImageShape shape) {
    Ground ground;
    std::vector<float> steps{0};
    const auto channels = static_cast<float>(shape.channels);
    for (int channel = 0; channel < shape.channels; ++channel) {
        const int level = borderLevel(image, shape, channel);
        ground.level += static_cast<float>(level) / 255 / channels;
        for (std::size_t index = channel; index < image.size(); index += shape.channels)
            ground.contrast = std::max(ground.contrast, static_cast<float>(std::abs(image[index] - level)) / 255);
        for (const int y : {0, shape.height - 1}) {
            for (int x = 1; x < shape.width; ++x) {
                const std::uint8_t* value = &image[(y * shape.width + x) * shape.channels + channel];
                steps.push_back(static_cast<float>(std::abs(*value - *(value - shape.channels))) / 255);
                ground.covered += std::abs(*value - level) > 20 ? 0.5F / static_cast<float>(shape.width) / channels : 0;
            }
        }
    }
    ground.roughness = quantileOf(steps, 0.5);
    return ground;
}

template <typename Record>
float quantileOf(const std::vector<Record>& records, float Record::*field, double share = 0.5) {
    std::vector<float> values(records.size());
    std::ranges::transform(records, values.begin(), field);
    return fuzzyscope::quantileOf(std::move(values), share);
}

int stepFor(int length, float crop) {
    constexpr float largestLoadedSide = 40;
    return (length - 1) / static_cast<int>(largestLoadedSide / crop) + 1;
}

} // namespace

Framing framingOf(const SampleSet& samples, std::span<const int> some) {
    const ImageSet& images = samples.images;
    std::vector<Ground> grounds;
    for (const int sample : some.first(std::min(countOf(some), 300)))
        grounds.push_back(groundOf(images.image(sample), images.shape));
    const float contrast = quantileOf(grounds, &Ground::contrast);
    const bool isPlain = quantileOf(grounds, &Ground::covered) < 0.15F && contrast > 0.15F;
    const bool groundsDiffer =
        quantileOf(grounds, &Ground::level, 0.9) - quantileOf(grounds, &Ground::level, 0.1) > 0.3F;
    Framing framing{samples.sameness, isPlain && (images.shape.channels == 3 || groundsDiffer)};
    framing.gain = framing.againstGround || contrast > 0.8F ? 1 : 1 / std::max(contrast, 0.25F);
    framing.noise =
        isPlain ? 4 * quantileOf(grounds, &Ground::roughness) * (framing.againstGround ? 1 / contrast : framing.gain)
                : 0;

    Framer framer(images, framing);
    std::vector<Pose> poses;
    for (const int sample : some)
        poses.push_back(framer.poseOf(sample));
    framing.usual = {.width = quantileOf(poses, &Pose::width), .height = quantileOf(poses, &Pose::height)};
    const float size = std::max(framing.usual.width, framing.usual.height);
    const auto scatter = [&](float Pose::*place) {
        return quantileOf(poses, place, 0.84) - quantileOf(poses, place, 0.16);
    };
    if (std::min(scatter(&Pose::x), scatter(&Pose::y)) > 0.3F * size ||
        (isPlain && !samples.sameness.orientationMatters))
        framing.centring = 1;
    // A thing that fills its square has a spread of about a quarter of it.
    if (framing.centring == 1 || (size < 0.17F && std::max(scatter(&Pose::x), scatter(&Pose::y)) < size))
        framing.crop = std::clamp(size / (samples.sameness.orientationMatters ? 0.24F : 0.2F), 0.25F, 1.0F);
    return framing;
}

void LevelPlane::repeatBorder() {
    for (int y = 0; y < height; ++y) {
        at(-1, y) = at(0, y);
        at(width, y) = at(width - 1, y);
    }
    std::copy_n(&at(-1, 0), width + 2, &at(-1, -1));
    std::copy_n(&at(-1, height - 1), width + 2, &at(-1, height));
}

Framer::Framer(const ImageSet& images, const Framing& framing)
    : m_images(images), m_framing(framing), m_stepX(stepFor(images.shape.width, framing.crop)),
      m_stepY(stepFor(images.shape.height, framing.crop)),
      m_loaded(images.shape.channels + (framing.againstGround ? 1 : 0),
               LevelPlane(images.shape.width / m_stepX, images.shape.height / m_stepY)),
      m_framed(m_loaded.size(), LevelPlane(side, side)), m_line(m_loaded[0].width + 1) {}

void Framer::load(int sample) {
    const ImageShape shape = m_images.shape;
    const float scale = m_framing.gain / static_cast<float>(255 * m_stepX * m_stepY);
    for (int channel = 0; channel < shape.channels; ++channel) {
        LevelPlane& plane = m_loaded[channel];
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
    if (m_framing.againstGround)
        measureFromGround(sample);
}

void Framer::measureFromGround(int sample) {
    std::vector<float>& distances = m_loaded.back().values;
    std::ranges::fill(distances, 0);
    for (int channel = 0; channel < m_images.shape.channels; ++channel) {
        const float ground = static_cast<float>(borderLevel(m_images.image(sample), m_images.shape, channel)) / 255;
        std::vector<float>& values = m_loaded[channel].values;
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = std::abs(values[index] - ground);
            distances[index] += values[index] * values[index];
        }
    }
    const float scale = 1 / std::max(std::ranges::max(distances), 0.01F);
    for (float& distance : distances)
        distance = std::sqrt(scale * distance);
}

Pose Framer::poseOf(int sample) {
    load(sample);
    // Moments of the edges rather than of the ink, so that nothing is assumed about the background.
    double total = 1e-9;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    double sumYY = 0;
    const float noise = m_framing.noise;
    for (const LevelPlane& plane : std::span(m_loaded).last(outlineCount())) {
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
                const float edge = std::max(std::sqrt(dx * dx + dy * dy) - noise, 0.0F);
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
    double yy = std::max(sumYY / total - y * y, leastVariance);
    const double slant =
        m_framing.sameness.orientationMatters ? std::clamp((sumXY / total - x * y) / yy, -1.0, 1.0) : 0;
    double xx = std::max(sumXX / total - x * x - slant * slant * yy, leastVariance);
    if (!m_framing.sameness.orientationMatters)
        xx = yy = (xx + yy) / 2;
    return {static_cast<float>(x + 0.5), static_cast<float>(y + 0.5), static_cast<float>(slant),
            static_cast<float>(std::sqrt(xx)), static_cast<float>(std::sqrt(yy))};
}

void Framer::frame(int sample) {
    const Pose pose = poseOf(sample);
    // Half way to the usual, so that size still counts for something.
    const auto zoom = [&](float own, float usual) {
        return m_framing.crop * (m_framing.sameness.sizeMatters ? 1 : std::clamp(std::sqrt(own / usual), 0.5F, 2.0F));
    };
    const float zoomX = zoom(pose.width, m_framing.usual.width);
    const float zoomY = zoom(pose.height, m_framing.usual.height);
    const auto width = static_cast<float>(m_loaded[0].width);
    const auto height = static_cast<float>(m_loaded[0].height);
    const float stepX = zoomX * width / side;
    for (std::size_t plane = 0; plane < m_loaded.size(); ++plane) {
        for (int y = 0; y < side; ++y) {
            const float down = zoomY * ((static_cast<float>(y) + 0.5F) / side - 0.5F);
            const float sourceY =
                std::clamp((std::lerp(0.5F, pose.y, m_framing.centring) + down) * height - 0.5F, 0.0F, height - 1);
            const float firstX = (std::lerp(0.5F, pose.x, m_framing.centring) + pose.slant * down - zoomX / 2) * width +
                                 stepX / 2 - 0.5F;
            const int top = static_cast<int>(sourceY);
            const float lowerShare = sourceY - static_cast<float>(top);
            for (int x = 0; x < countOf(m_line); ++x)
                m_line[x] = (1 - lowerShare) * m_loaded[plane].at(x, top) + lowerShare * m_loaded[plane].at(x, top + 1);
            float* row = &m_framed[plane].at(0, y);
            for (int x = 0; x < side; ++x) {
                const float sourceX = std::min(std::max(firstX + stepX * static_cast<float>(x), 0.0F), width - 1);
                const int left = static_cast<int>(sourceX);
                row[x] = m_line[left] + (sourceX - static_cast<float>(left)) * (m_line[left + 1] - m_line[left]);
            }
        }
        m_framed[plane].repeatBorder();
    }
}

} // namespace fuzzyscope
