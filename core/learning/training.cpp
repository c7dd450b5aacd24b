#include "core/learning/training.h"

#include "core/base/ranks.h"
#include "core/learning/batches.h"
#include "core/learning/predictor.h"
#include "core/learning/term_layout.h"

#include <bit>
#include <limits>

namespace fuzzyscope {
namespace {

/// Averages batches into one point of the curve.
class Tally {
public:
    void add(const BatchResult& batch, const TrainingSet& data) {
        const std::vector<int>& rows = batch.rows;
        m_rows += countOf(rows);
        const double share = static_cast<double>(rows.size()) / m_rows;
        for (const auto part : {&Losses::total, &Losses::reconstruction, &Losses::kl, &Losses::fuzzy})
            m_losses.*part += share * (batch.losses.*part - m_losses.*part);
        const std::vector<int> classes = data.vocabulary.classes();
        for (int index = 0; index < countOf(rows); ++index) {
            if (const int given = data.labels.classOf[rows[index]]; given != noTerm) {
                ++m_classified;
                m_correct += batch.terms.winner(classes, batch.means.row(index)) == given ? 1 : 0;
            }
        }
    }

    void flush(Curve& curve, double epoch, bool heldOut) {
        if (m_rows > 0)
            curve.push_back({epoch, heldOut, m_losses,
                             m_classified > 0 ? std::optional(1.0 * m_correct / m_classified) : std::nullopt});
        *this = {};
    }

private:
    Losses m_losses;
    int m_rows = 0;
    int m_classified = 0;
    int m_correct = 0;
};

/// A trained model gets a long warm-up however short the run, or a few full-sized steps would undo it.
double oneCycleFactor(std::int64_t step, std::int64_t steps, bool isTrained) {
    constexpr double warmUpShare = 0.15;
    constexpr double gentleWarmUp = 100;
    const auto total = static_cast<double>(steps);
    const double done = static_cast<double>(step) + 0.5;
    return std::min(done / std::max(warmUpShare * total, isTrained ? gentleWarmUp : 0),
                    (1 - done / total) / (1 - warmUpShare));
}

Checkpoint readyToTrain(TrainingStart start, const TrainingSet& data, const Split& split, const TrainOptions& options) {
    Checkpoint& checkpoint = start.checkpoint;
    checkpoint.takeInputOf(data.samples);
    checkpoint.architecture = options.architecture;
    checkpoint.falloff = falloffOf(options.loss);
    TermLayer before = checkpoint.terms();
    if (options.background && options.loss == Loss::Competing)
        reseatStrayTerms(before, data, start.positions);
    TermLayer terms = withAllTerms(before, data, split.training, start.positions);
    holdPins(terms, data.vocabulary);
    if (options.architecture.inference == Inference::Mamdani)
        terms.rules = withAllRules(terms, before, options.architecture);
    checkpoint.setTerms(terms);
    return std::move(checkpoint);
}

/// The held-out samples are placed afresh at each measurement anyway. A set small enough for the rest to be nearly as
/// fresh is followed whole.
std::vector<int> samplesToReplay(const Split& split, int sampleCount) {
    if (sampleCount <= mostReplayedSamples)
        return scatteredAmong(sampleCount, sampleCount);
    std::vector<int> followed = split.heldOut;
    followed.resize(std::min(countOf(followed), mostReplayedSamples));
    std::ranges::sort(followed);
    return followed;
}

class TrainingRun {
public:
    TrainingRun(const TrainingSet& data, TrainingStart start, const TrainOptions& options)
        : m_data(data), m_options(options), m_firstEpoch(start.epoch), m_state{.replay = std::move(start.replay)},
          m_split(splitSamples(data.labels, data.withGuesses != nullptr, data.samples.additions)),
          m_dealer(m_split.training, data.taught(), options.batchSize, options.seed + start.checkpoint.steps),
          m_learner(data, readyToTrain(std::move(start), data, m_split, options), options, m_dealer.next(0)),
          m_lastGood(m_learner.checkpoint()) {
        const int perEpoch = m_dealer.stepsPerEpoch(labelledShare(options.knobs));
        const int epochs = std::max(options.epochs, (options.minimumSteps + perEpoch - 1) / perEpoch);
        m_state.stepsPerEpoch = perEpoch;
        m_state.steps = options.background ? backgroundSteps : std::int64_t{epochs} * perEpoch;
        m_state.positions = Matrix(data.samples.count(), options.architecture.latent, notPlaced);
        // A held-out sample costs a third of a trained one, so this keeps measuring under a twelfth of the time.
        const std::int64_t affordable = countOf(m_split.heldOut) / m_dealer.batchSize() + 1;
        m_stepsPerPoint = std::max(affordable, std::min<std::int64_t>(m_state.steps / 240, perEpoch / 16));
        m_stepsPerPoint = std::max(m_stepsPerPoint, m_state.steps / 2000);
    }

    TrainingResult run(const std::stop_token& stop, const BeforeStep& beforeStep) {
        Knobs knobs = m_options.knobs;
        bool sound = true;
        while (sound && m_state.step < m_state.steps) {
            knobs = beforeStep(m_state, m_learner);
            if (stop.stop_requested() || m_state.epochs() + 1e-6 >= m_options.stopAt.value_or(HUGE_VAL))
                break;
            if (isEarlyFrame())
                recordGlimpse();

            step(knobs);
            if (m_state.step % m_learner.stepsAhead() == 0 || m_state.step % m_stepsPerPoint == 0 || isEarlyFrame())
                sound = collect();
            if (sound && m_state.step % m_stepsPerPoint == 0)
                m_tally.flush(m_state.curve, epoch(), false);
            if (sound && m_state.step % (pointsPerMeasurement * m_stepsPerPoint) == 0 && m_state.step < m_state.steps)
                sound = measure(knobs, 1);
        }
        sound = sound && collect();
        if (sound && m_state.step > 0) {
            m_tally.flush(m_state.curve, epoch(), false);
            sound = measure(knobs, 8);
        }
        if (!sound)
            return rolledBack();
        return {m_state.step == m_state.steps ? Outcome::Finished : Outcome::Stopped, m_learner.checkpoint(),
                std::move(m_state)};
    }

private:
    static constexpr int pointsPerMeasurement = 4;
    static constexpr float notPlaced = std::numeric_limits<float>::quiet_NaN();

    double epoch() const { return m_firstEpoch + m_state.epochs(); }
    double labelledShare(const Knobs& knobs) const { return knobs.gamma > 0 ? m_options.labelledShare : 0; }

    void place(std::span<const int> rows, const Matrix& means) {
        for (int index = 0; index < countOf(rows); ++index)
            m_state.positions.setRow(rows[index], means.row(index));
    }

    /// A new map takes shape long before it is first measured.
    bool isEarlyFrame() const {
        return m_firstEpoch == 0 && m_state.step < pointsPerMeasurement * m_stepsPerPoint &&
               (m_state.step == 0 ||
                (m_state.step >= 4 && std::has_single_bit(static_cast<std::uint64_t>(m_state.step))));
    }

    void recordGlimpse() {
        // Batch norm needs two rows.
        if (m_replayed.size() < 2)
            return;
        const int pieces = (countOf(m_replayed) + inferenceBatch - 1) / inferenceBatch;
        for (int piece = 0; piece < pieces; ++piece) {
            // Every piece draws on the whole set, which may be sorted by class.
            std::vector<int> rows;
            for (int index = piece; index < countOf(m_replayed); index += pieces)
                rows.push_back(m_replayed[index]);
            place(rows, m_learner.glimpse(rows));
        }
        m_state.replay.record(epoch(), m_replayed, m_state.positions, m_learner.terms());
    }

    void step(Knobs knobs) {
        knobs.learningRate *= m_options.rateFactor;
        if (m_options.oneCycle)
            knobs.learningRate *=
                oneCycleFactor(m_state.step, m_state.steps, m_firstEpoch > 0 && !m_options.background);
        m_learner.learn(m_dealer.next(labelledShare(knobs)), knobs);
        ++m_state.step;
        if (m_hasPins) {
            TermLayer held = m_learner.terms();
            holdPins(held, m_data.vocabulary);
            m_learner.setTerms(held);
        }
    }

    /// Takes in the steps that have been started, and returns whether all is finite.
    bool collect() {
        return std::ranges::all_of(m_learner.collect(), [&](const BatchResult& batch) {
            if (batch.finite) {
                m_lowestReconstruction = std::min(m_lowestReconstruction, batch.losses.reconstruction);
                m_tally.add(batch, m_data);
                place(batch.rows, batch.means);
            }
            return batch.finite;
        });
    }

    /// Running statistics trail the weights, which early in a run makes a sound model look and predict far worse.
    /// Returns the reconstruction loss of the last batch.
    double calibrate(int batches) {
        std::vector<int> rows(m_dealer.batchSize());
        std::size_t next = 0;
        double reconstruction = 0;
        for (int batch = 1; batch <= batches; ++batch) {
            std::ranges::generate(rows, [&] { return m_split.training[next++ % m_split.training.size()]; });
            reconstruction = m_learner.calibrate(rows, 1.0 / batch).reconstruction;
        }
        return reconstruction;
    }

    /// Scores the held-out samples, which decides nothing, and returns whether all is finite.
    bool measure(const Knobs& knobs, int calibrationBatches) {
        const double reconstruction = calibrate(calibrationBatches);
        const bool hasHeldOut = !m_split.heldOut.empty();
        std::span<const int> left = hasHeldOut ? std::span(m_split.heldOut) : std::span(m_split.training).first(1);
        Checkpoint checkpoint = m_learner.checkpoint();
        const TermLayer terms = checkpoint.terms();
        Tally tally;
        while (!left.empty()) {
            const std::span<const int> rows = left.first(std::min<std::size_t>(inferenceBatch, left.size()));
            left = left.subspan(rows.size());
            const BatchResult batch = m_learner.measure(rows, knobs);
            if (!batch.finite)
                return false;
            tally.add(batch, m_data);
            place(rows, batch.means);
        }
        if (!checkpoint.isFinite())
            return false;
        std::erase_if(m_state.curve, [&](const CurvePoint& point) { return point.heldOut && point.epoch == epoch(); });
        if (hasHeldOut)
            tally.flush(m_state.curve, epoch(), true);
        m_state.replay.record(epoch(), m_replayed, m_state.positions, terms);
        // A run that blows up passes through weights that are finite and useless.
        if (reconstruction <= 2 * m_lowestReconstruction) {
            m_lastGood = std::move(checkpoint);
            m_lastGoodStep = m_state.step;
        }
        return true;
    }

    TrainingResult rolledBack() {
        m_state.step = m_lastGoodStep;
        std::erase_if(m_state.curve, [&](const CurvePoint& point) { return point.epoch > epoch(); });
        m_state.replay.dropAfter(epoch());
        std::ranges::fill(m_state.positions.values, notPlaced);
        return {Outcome::Diverged, std::move(m_lastGood), std::move(m_state)};
    }

    const TrainingSet& m_data;
    const TrainOptions& m_options;
    double m_firstEpoch;
    TrainingState m_state;
    Split m_split;
    std::vector<int> m_replayed = samplesToReplay(m_split, m_data.samples.count());
    bool m_hasPins = !m_data.vocabulary.pins().empty();
    BatchDealer m_dealer;
    Learner m_learner;
    Checkpoint m_lastGood;
    std::int64_t m_lastGoodStep = 0;
    double m_lowestReconstruction = std::numeric_limits<double>::infinity();

    std::int64_t m_stepsPerPoint = 1;
    Tally m_tally;
};

} // namespace

TrainingResult train(const TrainingSet& data, TrainingStart start, const TrainOptions& options,
                     const std::stop_token& stop, const BeforeStep& beforeStep) {
    return TrainingRun(data, std::move(start), options).run(stop, beforeStep);
}

} // namespace fuzzyscope
