#pragma once

#include "core/regression/regressor.h"

namespace fuzzyscope {

inline constexpr double intervalLevel = 0.9;
/// The noise at the upper end of such an interval.
double intervalNoise();

/// The noises at which predictions and intervals are worked out.
const std::vector<float>& standardNoise();

struct Forecast {
    double median = 0;
    double low = 0;
    double high = 0;
    /// Of the draws. It is the better guess where errors count by their squares.
    double mean = 0;

    bool holds(double actual) const { return low <= actual && actual <= high; }
};

/// The calibrated distribution of one row's target.
class Distribution {
public:
    /// `noise` is an odd number of even noises, and must outlive this.
    Distribution(const Regressor& model, std::span<const float> noise);

    /// `draws` are the model's for one row, at those noises.
    void setDraws(std::span<const float> draws);

    /// The value that the share normalShare(z) of the distribution lies below. It is not snapped to the target's steps.
    double at(double z) const;
    /// The smallest |z| for which at(-z)..at(z) holds `actual`, which must be within the bounds.
    double distanceOf(double actual) const;
    Forecast forecast() const;

private:
    const Regressor& m_model;
    std::span<const float> m_noise;
    std::span<const float> m_draws;
    std::vector<double> m_sharedSpread;
    /// Scaled, and strictly rising.
    std::vector<double> m_knots;
};

/// Sets the model's calibration and its validation error, from the draws at the standard noises for rows that the
/// members which made them never trained on.
void calibrate(Regressor& model, const Matrix& draws, std::span<const double> actual);

} // namespace fuzzyscope
