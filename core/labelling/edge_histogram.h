#pragma once

#include "core/base/image_set.h"

#include <span>

namespace fuzzyscope {

/// Where an image's edges lie, in fractions of its sides.
struct Pose {
    float x = 0.5F;
    float y = 0.5F;
    float slant = 0; ///< How far x moves for a step in y.
    float width = 0;
    float height = 0;
};

/// Describes images by the directions of their edges, region by region, after setting them upright. One object
/// serves one thread.
class EdgeHistogram {
public:
    explicit EdgeHistogram(const ImageSet& images);

    int size() const;
    Pose poseOf(int sample);
    /// The image is brought half way to the width and height of `usual`, so that size still counts for something.
    void describe(int sample, const Pose& usual, std::span<float> histogram);

private:
    /// One channel of the working copy, with a border of one repeated pixel.
    struct Plane {
        int width = 0;
        int height = 0;
        std::vector<float> values;

        Plane(int columns, int rows)
            : width(columns), height(rows), values(static_cast<std::size_t>(columns + 2) * (rows + 2)) {}
        float& at(int x, int y) { return values[(y + 1) * (width + 2) + x + 1]; }
        void repeatBorder();
    };

    void load(int sample);
    void setUpright(const Pose& pose, const Pose& usual);

    const ImageSet& m_images;
    /// How many of the image's pixels make one of the working copy's, along each side.
    int m_stepX;
    int m_stepY;
    std::vector<Plane> m_loaded;
    std::vector<Plane> m_upright;
    std::vector<float> m_rows;
};

} // namespace fuzzyscope
