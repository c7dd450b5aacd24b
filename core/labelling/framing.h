#pragma once

#include "core/base/sample_set.h"

namespace fuzzyscope {

/// Where an image's edges lie, in fractions of its sides.
struct Pose {
    float x = 0.5F;
    float y = 0.5F;
    float slant = 0; ///< How far x moves for a step in y.
    float width = 0;
    float height = 0;
};

/// How a whole set of images is to be looked at. It follows from the images, and from what the user says of them.
struct Framing {
    Sameness sameness;
    /// Things on a plain ground, in any colours: edges are those of the distance from the ground's colour.
    bool againstGround = false;
    /// Brings faint images up to full contrast.
    float gain = 1;
    /// Edges up to this strength are the ground's noise, and say nothing of where a thing is.
    float noise = 0;
    /// The share of an image's sides that the usual thing needs.
    float crop = 1;
    /// How much of the way to the middle a thing is moved. Where things lie anywhere, their place means nothing.
    float centring = 0.5F;
    Pose usual;
};

Framing framingOf(const SampleSet& samples, std::span<const int> some);

/// One channel, with a border of one repeated pixel.
struct LevelPlane {
    int width = 0;
    int height = 0;
    std::vector<float> values;

    LevelPlane(int columns, int rows)
        : width(columns), height(rows), values(static_cast<std::size_t>(columns + 2) * (rows + 2)) {}
    float& at(int x, int y) { return values[(y + 1) * (width + 2) + x + 1]; }
    const float& at(int x, int y) const { return values[(y + 1) * (width + 2) + x + 1]; }
    void repeatBorder();
};

/// Puts what an image shows into a small square: centred, upright and near the usual size. One serves one thread.
class Framer {
public:
    static constexpr int side = 28;

    Framer(const ImageSet& images, const Framing& framing);

    Pose poseOf(int sample);
    void frame(int sample);
    /// Of the last frame: the planes whose edges count, and one for each channel.
    std::span<const LevelPlane> outlines() const { return std::span(m_framed).last(outlineCount()); }
    std::span<const LevelPlane> channels() const { return std::span(m_framed).first(m_images.shape.channels); }

private:
    int outlineCount() const { return m_framing.againstGround ? 1 : m_images.shape.channels; }
    void load(int sample);
    void measureFromGround(int sample);

    const ImageSet& m_images;
    Framing m_framing;
    /// How many of the image's pixels make one loaded pixel, along each side.
    int m_stepX;
    int m_stepY;
    /// The channels, and then the distance from the ground if that is used.
    std::vector<LevelPlane> m_loaded;
    std::vector<LevelPlane> m_framed;
    std::vector<float> m_line;
};

} // namespace fuzzyscope
