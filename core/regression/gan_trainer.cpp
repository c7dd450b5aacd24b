#include "core/regression/network_trainer.h"
#include "core/regression/noise.h"
#include "core/regression/readout.h"

namespace fuzzyscope {

namespace {

constexpr std::uint64_t noiseSlices = 4096;

/// -log(logistic(logOdds)), without overflow.
float surprise(float logOdds) {
    return std::max(-logOdds, 0.F) + std::log1p(std::exp(-std::abs(logOdds)));
}

class GanTrainer final : public NetworkTrainer {
public:
    GanTrainer(const Lessons& lessons, Assignment assignment)
        : NetworkTrainer(lessons, std::move(assignment)), m_drawn(Readout::ofPredictor(lessons.kind)),
          m_verdict(Readout::ofDiscriminator(lessons.kind)), m_bounded(lessons.target.scaledBounds()) {
        if (lessons.kind.method == Method::Cgan)
            m_discriminator = makeNetwork(m_assignment.variant.discriminator,
                                          m_assignment.start == nullptr ? nullptr : &m_assignment.start->discriminator,
                                          lessons.kind.fuzzyDiscriminator());
    }

    Weights discriminator() const override { return m_discriminator ? m_discriminator->weights() : Weights(); }

private:
    AdversarialLosses learn(std::span<const int> rows, std::int64_t index) override {
        drawNoiseAndTargets(rows);
        const std::span<const float> draws = m_drawn.values(m_network->forward(m_batch, m_noise));
        setScoreGradient(draws);
        const AdversarialLosses losses = m_discriminator ? play(draws, index) : AdversarialLosses();
        m_network->learn(m_drawn.backward(m_gradient),
                         m_assignment.variant.network.paceAt(index, m_lessons.recipe.steps));
        return losses;
    }

    /// A row's noises are evenly spaced from a random start, which steadies the score's gradient.
    void drawNoiseAndTargets(std::span<const int> rows) {
        static const std::vector<float> slices = evenNoise(noiseSlices);
        const std::size_t draws = m_lessons.recipe.draws;
        const TargetCoder& target = m_lessons.target;
        m_noise.resize(draws * rows.size());
        m_shares.resize(m_noise.size());
        m_real.resize(rows.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::uint64_t random = m_random();
            for (std::size_t draw = 0; draw < draws; ++draw) {
                const std::uint64_t slice = (random + draw * noiseSlices / draws) % noiseSlices;
                m_noise[draw * rows.size() + row] = slices[slice];
                m_shares[draw * rows.size() + row] = (static_cast<float>(slice) + 0.5F) / noiseSlices;
            }
            m_real[row] = m_lessons.scaledTargets[rows[row]];
            // A target in steps is smeared over its step. Rounding the draws then gives its distribution back.
            if (target.step > 0) {
                const double shift = std::ldexp(static_cast<double>(random >> 32U), -32) - 0.5;
                m_real[row] = static_cast<float>(target.scale(target.scale.inverse(m_real[row]) + shift * target.step));
            }
            m_real[row] = m_bounded(m_real[row]);
        }
    }

    /// The gradient of the quantile loss, which makes the draw for the noise z the quantile normalShare(z).
    void setScoreGradient(std::span<const float> draws) {
        const float weight = m_assignment.variant.scoreWeight / static_cast<float>(draws.size());
        m_gradient.resize(draws.size());
        for (std::size_t first = 0; first < draws.size(); first += m_real.size()) {
            for (std::size_t row = 0; row < m_real.size(); ++row) {
                // A draw beyond a bound counts as on it, which is exactly right if the real target is there too.
                const float error = m_bounded(draws[first + row]) - m_real[row];
                m_gradient[first + row] =
                    weight * ((error > 0 ? 1 - m_shares[first + row] : 0) - (error < 0 ? m_shares[first + row] : 0));
            }
        }
    }

    /// Trains the discriminator on the first draws, and then adds its pull on them to the generator's gradient.
    AdversarialLosses play(std::span<const float> draws, std::int64_t index) {
        const int count = std::min(m_lessons.recipe.judgedRows, m_batch.rows);
        const float each = 1 / static_cast<float>(count);
        m_judged.resize(count, m_batch.columns);
        std::copy_n(m_batch.values.begin(), m_judged.values.size(), m_judged.values.begin());
        m_pairs.assign(m_real.begin(), m_real.begin() + count);
        for (const float draw : draws.first(count))
            m_pairs.push_back(m_bounded(draw));

        AdversarialLosses losses;
        std::span<const float> verdicts = m_verdict.values(m_discriminator->forward(m_judged, m_pairs));
        m_byVerdict.resize(verdicts.size());
        for (int pair = 0; pair < 2 * count; ++pair) {
            const float side = pair < count ? 1 : -1;
            losses.discriminator += each * surprise(side * verdicts[pair]);
            m_byVerdict[pair] = -each * side * logistic(-side * verdicts[pair]);
        }
        m_discriminator->learn(m_verdict.backward(m_byVerdict),
                               m_assignment.variant.discriminator.paceAt(index, m_lessons.recipe.steps));

        verdicts = m_verdict.values(m_discriminator->forward(m_judged, std::span(m_pairs).last(count)));
        m_byVerdict.resize(count);
        for (int pair = 0; pair < count; ++pair) {
            losses.generator += each * surprise(verdicts[pair]);
            m_byVerdict[pair] = -each * logistic(-verdicts[pair]);
        }
        const std::span<const float> pull = m_discriminator->extraGradient(m_verdict.backward(m_byVerdict));
        for (int row = 0; row < count; ++row)
            m_gradient[row] +=
                m_bounded(draws[row]) == draws[row] ? m_assignment.variant.adversarialWeight * pull[row] : 0;
        return losses;
    }

    std::unique_ptr<DenseNetwork> m_discriminator;
    Readout m_drawn;
    Readout m_verdict;
    ScaledBounds m_bounded;
    std::vector<float> m_noise;
    /// The share of all noises that lies below each of `m_noise`.
    std::vector<float> m_shares;
    std::vector<float> m_real;
    std::vector<float> m_gradient;
    Matrix m_judged;
    /// The real targets of the judged rows, and then their draws.
    std::vector<float> m_pairs;
    std::vector<float> m_byVerdict;
};

} // namespace

std::unique_ptr<MemberTrainer> makeGanTrainer(const Lessons& lessons, Assignment assignment) {
    return std::make_unique<GanTrainer>(lessons, std::move(assignment));
}

} // namespace fuzzyscope
