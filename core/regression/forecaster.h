#pragma once

#include "core/regression/distribution.h"
#include "core/regression/sampler.h"

namespace fuzzyscope {

/// Runs a whole model, which must outlive it. It belongs to one thread at a time.
class Forecaster {
public:
    /// Throws if the model's weights do not fit it.
    explicit Forecaster(const Regressor& model, Device device = Device::Cpu);

    /// The members' draws, averaged quantile by quantile: scaled, rising and not calibrated. With a `fold`, they are
    /// for calibrating: only from the members that never trained on it, and not widened beyond the training range.
    Matrix draws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise,
                 std::optional<int> fold = {});

    std::vector<Forecast> forecasts(const CodedRows& coded, std::span<const int> rows);

private:
    Matrix meanDraws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise,
                     std::optional<int> fold);
    void widenBeyondTheRange(Matrix& draws, const CodedRows& coded, std::span<const int> rows,
                             std::span<const float> noise);

    const Regressor& m_model;
    std::vector<Sampler> m_samplers;
    /// What training saw in each column of coded rows.
    std::vector<std::pair<float, float>> m_ranges;
};

std::vector<Forecast> forecastRows(const Regressor& model, const Table& table, std::span<const int> rows,
                                   const Hardware& hardware);

} // namespace fuzzyscope
