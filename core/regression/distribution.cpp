#include "core/regression/distribution.h"

#include "core/base/ranks.h"
#include "core/regression/noise.h"

namespace fuzzyscope {

namespace {

/// The paper's generator does, so the spread of its draws says nothing of a row.
bool ignoresItsNoise(const ModelKind& kind) {
    return kind.isThePapers() && kind.method == Method::Cgan;
}

} // namespace

double intervalNoise() {
    static const double z = normalQuantile((1 + intervalLevel) / 2);
    return z;
}

const std::vector<float>& standardNoise() {
    static const std::vector<float> noise = evenNoise(25);
    return noise;
}

Distribution::Distribution(const Regressor& model, std::span<const float> noise)
    : m_model(model), m_noise(noise), m_knots(noise.size()) {
    // It keeps the knots apart when every draw and every residual is the same.
    constexpr double leastSpread = 1e-6;
    for (const float z : noise)
        m_sharedSpread.push_back(leastSpread * z + model.calibration.residualShare *
                                                       alongKnots(standardNoise(), model.calibration.residuals, z));
}

void Distribution::setDraws(std::span<const float> draws) {
    m_draws = draws;
    const double median = draws[draws.size() / 2];
    for (std::size_t knot = 0; knot < draws.size(); ++knot)
        m_knots[knot] = median + (ignoresItsNoise(m_model.kind) ? 0 : draws[knot] - median) + m_sharedSpread[knot];
}

double Distribution::at(double z) const {
    return m_model.target.decode(alongKnots(m_noise, m_knots, m_model.calibration.temperature * z));
}

double Distribution::distanceOf(double actual) const {
    const TargetCoder& target = m_model.target;

    // The interval is widened to hold the prediction, which snapping may have moved.
    if (actual == target.snapped(at(0)))
        return 0;
    return std::abs(alongKnots(m_knots, m_noise, target.scale(actual))) / m_model.calibration.temperature;
}

Forecast Distribution::forecast() const {
    const double median = m_model.target.snapped(at(0));
    double sum = 0;
    for (const float draw : m_draws)
        sum += m_model.target.decode(draw);
    Forecast forecast{median, std::min(at(-intervalNoise()), median), std::max(at(intervalNoise()), median),
                      sum / static_cast<double>(m_draws.size())};
    // Whole numbers are exact, so this leaves out no value that the target can take.
    if (const TargetCoder& target = m_model.target; target.step == 1 && target.origin == std::floor(target.origin)) {
        forecast.low = std::ceil(forecast.low) + 0.0;
        forecast.high = std::floor(forecast.high);
    }
    return forecast;
}

void calibrate(Regressor& model, const Matrix& draws, std::span<const double> actual) {
    const std::vector<float>& noise = standardNoise();
    const int count = draws.rows;
    std::vector<double> errors(count);
    for (int row = 0; row < count; ++row)
        errors[row] = model.target.scale(actual[row]) - draws(row, draws.columns / 2);
    std::ranges::sort(errors);
    const bool knowsSpread = model.kind.hasGenerator() && !ignoresItsNoise(model.kind);
    model.calibration = {.residualShare = knowsSpread ? 0.01 : 1, .rows = count};
    for (std::size_t slice = 0; slice < noise.size(); ++slice)
        model.calibration.residuals.push_back(
            static_cast<float>(errors[(2 * slice + 1) * count / (2 * noise.size())] - errors[count / 2]));

    Distribution distribution(model, noise);
    std::vector<double> distances(count);
    model.validationError = 0;
    for (int row = 0; row < count; ++row) {
        distribution.setDraws(draws.row(row));
        distances[row] = distribution.distanceOf(actual[row]);
        model.validationError += std::abs(model.target.snapped(distribution.at(0)) - actual[row]) / count;
    }

    // A new row is as likely to take any rank among these, so this rank holds it often enough (split conformal).
    const int rank = std::min(static_cast<int>(std::ceil(intervalLevel * (count + 1) - 1e-9)), count) - 1;
    model.calibration.temperature = std::max(valueAtRank(distances, rank) / intervalNoise(), 1e-3);
}

} // namespace fuzzyscope
