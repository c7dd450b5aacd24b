#include "core/regression/seat.h"

#include "core/learning/flush_denormals.h"
#include "core/regression/noise.h"
#include "core/regression/sampler.h"

namespace fuzzyscope {

namespace {

constexpr int mostValidating = 3000;
constexpr int mostTraining = 500;

std::unique_ptr<MemberTrainer> makeTrainer(const Lessons& lessons, Assignment assignment) {
    if (lessons.kind.hasGenerator())
        return makeGanTrainer(lessons, std::move(assignment));
    if (lessons.kind.method == Method::Dnn)
        return makeDnnTrainer(lessons, std::move(assignment));
    if (lessons.kind.method == Method::Linear)
        return makeLinearTrainer(lessons, std::move(assignment));
    return makeTreeTrainer(lessons, assignment);
}

} // namespace

MemberSeat::MemberSeat(const Lessons& lessons, const Study& study, const Variant& variant, int fold, std::uint64_t seed,
                       const Member* start)
    : m_lessons(lessons), m_target(study.target()),
      m_validating(thinned(study.partition.rowsFor(fold), mostValidating)),
      m_member(start == nullptr ? Member{fold} : *start) {
    std::vector<int> rows = study.partition.trainingRowsBeside(fold);
    m_training = thinned(rows, mostTraining);
    m_trainer = makeTrainer(lessons, {variant, std::move(rows), seed, start});
    if (start != nullptr)
        score();
}

void MemberSeat::advance(std::int64_t first, std::int64_t end, const std::function<bool()>& goesOn) {
    const FlushDenormals denormals;
    AdversarialLosses sums;
    for (std::int64_t step = first; step < end; ++step) {
        if (!goesOn())
            return;
        const AdversarialLosses losses = m_trainer->step(step);
        sums.generator += losses.generator;
        sums.discriminator += losses.discriminator;
    }
    if (m_lessons.kind.method == Method::Cgan) {
        m_point.generator = sums.generator / static_cast<double>(end - first);
        m_point.discriminator = sums.discriminator / static_cast<double>(end - first);
    }
    m_member.weights = m_trainer->weights();
    m_member.discriminator = m_trainer->discriminator();
    score();
}

bool MemberSeat::isFinite() const {
    return allFinite(m_draws.values) && allFinite(m_member.weights) && allFinite(m_member.discriminator) &&
           std::isfinite(m_point.trainingError + m_point.validationError + m_point.generator.value_or(0) +
                         m_point.discriminator.value_or(0));
}

void MemberSeat::score() {
    static const std::vector<float> noise = evenNoise(5);
    Sampler sampler(m_lessons.kind, m_member.weights, m_lessons.coder, m_lessons.device);
    m_draws = sampler.draws(m_lessons.inputs, m_validating, noise);
    m_point.validationError = meanError(m_draws, m_validating);
    m_point.trainingError = meanError(sampler.draws(m_lessons.inputs, m_training, evenNoise(1)), m_training);
}

double MemberSeat::meanError(const Matrix& draws, std::span<const int> rows) const {
    const TargetCoder& target = m_lessons.target;
    double sum = 0;
    for (int index = 0; index < draws.rows; ++index)
        sum += std::abs(target.snapped(target.decode(draws(index, draws.columns / 2))) - m_target.values[rows[index]]);
    return sum / draws.rows;
}

} // namespace fuzzyscope
