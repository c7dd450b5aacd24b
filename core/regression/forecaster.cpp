#include "core/regression/forecaster.h"

#include "core/base/parallel.h"
#include "core/learning/flush_denormals.h"

namespace fuzzyscope {

Forecaster::Forecaster(const Regressor& model, Device device) : m_model(model) {
    for (const Member& member : model.members)
        m_samplers.emplace_back(model.kind, member.weights, model.inputs, device);
}

Matrix Forecaster::draws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise,
                         std::optional<int> fold) {
    const FlushDenormals denormals;
    const auto shareOf = [&](const Member& member) {
        return fold.value_or(member.fold) == member.fold ? member.share : 0;
    };
    double total = 0;
    for (const Member& member : m_model.members)
        total += shareOf(member);
    Matrix mean(countOf(rows), countOf(noise));
    for (std::size_t index = 0; index < m_samplers.size(); ++index) {
        const auto share = static_cast<float>(shareOf(m_model.members[index]) / total);
        if (share == 0)
            continue;
        const Matrix own = m_samplers[index].draws(coded, rows, noise);
        for (std::size_t at = 0; at < own.values.size(); ++at)
            mean.values[at] += share * own.values[at];
    }
    return mean;
}

std::vector<Forecast> Forecaster::forecasts(const CodedRows& coded, std::span<const int> rows) {
    const Matrix drawn = draws(coded, rows, standardNoise());
    Distribution distribution(m_model, standardNoise());
    std::vector<Forecast> forecasts;
    for (int row = 0; row < drawn.rows; ++row) {
        distribution.setDraws(drawn.row(row));
        forecasts.push_back(distribution.forecast());
    }
    return forecasts;
}

std::vector<Forecast> forecastRows(const Regressor& model, const InputColumns& columns, std::span<const int> rows,
                                   const Hardware& hardware) {
    constexpr int pieceSize = 4096;
    std::vector<Forecast> forecasts(rows.size());
    inPieces(countOf(rows), pieceSize, hardware.threads, [&](int first, int count) {
        const CodedRows coded = model.inputs.code(columns, rows.subspan(first, count));
        std::ranges::copy(Forecaster(model, hardware.device).forecasts(coded, firstRows(count)),
                          forecasts.begin() + first);
    });
    return forecasts;
}

} // namespace fuzzyscope
