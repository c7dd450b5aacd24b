#include "core/regression/forecaster.h"

#include "core/base/parallel.h"
#include "core/learning/flush_denormals.h"
#include "core/regression/noise.h"

namespace fuzzyscope {

Forecaster::Forecaster(const Regressor& model, Device device) : m_model(model) {
    for (const Member& member : model.members)
        m_samplers.emplace_back(model.kind, member.weights, model.inputs, device);
    for (const Coding& coding : model.inputs.codings) {
        for (const Scale& scale : coding.scales)
            m_ranges.emplace_back(scale.to.front(), scale.to.back());
        m_ranges.insert(m_ranges.end(), coding.codedWidth() - coding.scales.size(), {-HUGE_VALF, HUGE_VALF});
    }
}

Matrix Forecaster::draws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise,
                         std::optional<int> fold) {
    const FlushDenormals denormals;
    Matrix drawn = meanDraws(coded, rows, noise, fold);
    if (!fold)
        widenBeyondTheRange(drawn, coded, rows, noise);
    return drawn;
}

/// Out there a trend may go on or level off, and a network is as sure of itself as ever. So a row's spread grows with
/// how much the prediction changes over the same distance back into the range.
void Forecaster::widenBeyondTheRange(Matrix& draws, const CodedRows& coded, std::span<const int> rows,
                                     std::span<const float> noise) {
    // The 90% interval grows by the whole change on each side, whatever the calibration does to the noise.
    const auto deviationForEachChange = static_cast<float>(1 / (intervalNoise() * m_model.calibration.temperature));
    std::vector<int> beyond;
    CodedRows probes(0, coded.columns);
    std::vector<float> edge(coded.columns);
    for (int index = 0; index < draws.rows; ++index) {
        const std::span<const float> row = coded.row(rows[index]);
        std::ranges::transform(row, m_ranges, edge.begin(),
                               [](float value, auto range) { return std::clamp(value, range.first, range.second); });
        if (std::ranges::equal(row, edge))
            continue;
        beyond.push_back(index);
        probes.resize(probes.rows + 2, probes.columns);
        probes.setRow(probes.rows - 2, edge);
        std::ranges::transform(edge, row, probes.row(probes.rows - 1).begin(),
                               [](float at, float value) { return 2 * at - value; });
    }
    const Matrix medians = meanDraws(probes, firstRows(probes.rows), evenNoise(1), {});
    for (int place = 0; place < countOf(beyond); ++place)
        for (int draw = 0; draw < draws.columns; ++draw)
            draws(beyond[place], draw) +=
                noise[draw] * deviationForEachChange * std::abs(medians(2 * place, 0) - medians(2 * place + 1, 0));
}

Matrix Forecaster::meanDraws(const CodedRows& coded, std::span<const int> rows, std::span<const float> noise,
                             std::optional<int> fold) {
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

std::vector<Forecast> forecastRows(const Regressor& model, const Table& table, std::span<const int> rows,
                                   const Hardware& hardware) {
    constexpr int pieceSize = 4096;
    std::vector<Forecast> forecasts(rows.size());
    inPieces(countOf(rows), pieceSize, hardware.threads, [&](int first, int count) {
        const CodedRows coded = model.inputs.code(table, rows.subspan(first, count));
        std::ranges::copy(Forecaster(model, hardware.device).forecasts(coded, firstRows(count)),
                          forecasts.begin() + first);
    });
    return forecasts;
}

} // namespace fuzzyscope
