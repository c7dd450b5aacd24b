#pragma once

#include <QPalette>
#include <QStringList>
#include <cstdint>
#include <vector>

namespace fuzzyscope {

class Scene;

/// How much of the background is in the colour of a guess.
inline constexpr float spreadPaleness = 0.42F;

/// A scene's colouring, worked out for every sample.
struct Shading {
    /// A shade is `hidden`, `blank` for no value, or comes from shadeOf.
    using Shade = std::uint16_t;
    static constexpr Shade hidden = 0;
    static constexpr Shade blank = 1;
    static constexpr int rampSteps = 64;
    static constexpr int shadeCount = 2048;

    /// What a value is: a term, one of the `levels`, or a step from `low` to `high`.
    enum class Scale { Terms, Levels, Ramp };

    /// A guess is drawn paler, and beneath the others.
    static constexpr Shade shadeOf(int value, bool isGuess = false) {
        return static_cast<Shade>(value < 0 ? blank : 2 + 2 * value + (isGuess ? 1 : 0));
    }
    static constexpr int valueOf(Shade shade) { return shade / 2 - 1; }
    static constexpr bool isGuess(Shade shade) { return shade % 2 == 1; }

    std::vector<Shade> shades;
    Scale scale = Scale::Terms;
    QStringList levels;
    double low = 0;
    double high = 1;
    /// What `blank` stands for among levels, if any sample has it.
    QString rest;
};

Shading shadingOf(const Scene& scene);

/// Perceptually even, and readable without colour vision. High values stand out most against the palette's base.
QColor rampColour(double share, const QPalette& palette);

} // namespace fuzzyscope
