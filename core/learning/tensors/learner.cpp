#include "core/learning/learner.h"
#include "core/learning/tensors/cvae.h"
#include "core/learning/tensors/distortion.h"
#include "core/learning/tensors/losses/fuzzy_loss.h"
#include "core/learning/tensors/optimiser.h"
#include "core/learning/tensors/pending_result.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

struct Batch {
    std::vector<int> rows;
    Tensor images;
    /// What the encoder is given. The decoder is always asked for the undistorted images.
    Tensor shown;
    Tensor target;
    Tensor mask;
    std::int64_t decodedCount = 0;
    bool hasLabels = false;
};

/// The weighted halves of the loss, with the numbers to report.
struct Forward {
    Tensor vae;
    /// Undefined when the labels have no say.
    Tensor fuzzy;
    Tensor total;
    PendingResult result;
};

/// With no labels to shape the map, nothing would put anything worth seeing in its two dimensions. Decoding some rows
/// from those alone does.
Tensor halfWithoutStyle(const Tensor& latents) {
    const Tensor kept = at::ones_like(latents);
    kept.slice(0, 0, latents.size(0) / 2).slice(1, 2).zero_();
    return latents * kept;
}

constexpr double ruleShare = 0.5;

Tensor classFlags(const Vocabulary& vocabulary) {
    Matrix flags(1, vocabulary.termCount());
    for (const int term : vocabulary.classes())
        flags(0, term) = 1;
    return viewOf(flags).clone();
}

} // namespace

struct Learner::State {
    State(const TrainingSet& trainingSet, Checkpoint start, const TrainOptions& trainOptions)
        : data(trainingSet), options(trainOptions), thread(options.hardware), header(std::move(start)),
          generator(at::detail::createCPUGenerator(options.seed + header.steps)),
          parameters(header, thread.device(), generator), model(header, parameters),
          optimiser(parameters.all(),
                    {.secondMomentDecay = options.secondMomentDecay, .weightDecay = options.weightDecay},
                    options.clipNorm),
          fuzzyLoss(makeFuzzyLoss(options.loss, data.vocabulary, thread.device())),
          ruleLoss(makeCompetingLoss(data.vocabulary, thread.device())),
          isClass(classFlags(data.vocabulary).to(thread.device())), images(viewOf(data.samples).to(thread.device())),
          target(viewOf(data.taught().target).to(thread.device())),
          mask(viewOf(data.taught().mask).to(thread.device())) {
        header.weights.clear();
    }

    Batch gather(std::span<const int> rows) const {
        constexpr int fewestDecoded = 32;
        const int decoded = std::max(static_cast<int>(options.decodedShare * countOf(rows)), fewestDecoded);
        const Tensor index = sentTo(thread.device(), viewOf(rows.data(), std::ssize(rows)).to(at::kLong));
        const Tensor chosen = asInput(images.index_select(0, index));
        return {{rows.begin(), rows.end()},
                chosen,
                chosen,
                target.index_select(0, index),
                mask.index_select(0, index),
                std::min(decoded, countOf(rows)),
                std::ranges::any_of(rows, [&](int row) { return data.taught().isLabelled(row); })};
    }

    Tensor fuzzyLossAt(const Tensor& means, const Batch& batch) const {
        const TermTensors& terms = model.terms();
        Tensor loss = fuzzyLoss->atMeans(means, terms, batch.target, batch.mask);
        if (!terms.hasRules())
            return loss;
        return loss +
               ruleShare * ruleLoss->atRadii(terms.rules.squaredRadii(means), batch.target, batch.mask * isClass);
    }

    double reconstructionWeight() const { return options.divideBySide ? 1 / header.inputSide() : 1; }

    double fuzzyWeight(const Knobs& knobs) const {
        return knobs.gamma * reconstructionWeight() * fuzzyLoss->weight(header, options);
    }

    Forward forward(const Batch& batch, const Knobs& knobs, Mode mode) const {
        const Posterior posterior = model.encode(batch.shown, mode);
        const auto decoded = [&](const Tensor& rows) { return rows.narrow(0, 0, batch.decodedCount); };
        const Tensor noise =
            sentTo(thread.device(), at::randn({batch.decodedCount, header.architecture.latent}, generator));
        Tensor latents = decoded(posterior.mean) + noise * decoded(posterior.deviation);
        if (awaitsLabels && knobs.gamma > 0 && mode.training)
            latents = halfWithoutStyle(latents);
        const Tensor reconstruction =
            model.likelihood().nats(model.decode(latents, mode), decoded(batch.images)).mean();
        const Tensor kl = (options.notebookKl ? posterior.notebookKl() : posterior.kl()).mean();
        const Tensor fuzzy = batch.hasLabels ? fuzzyLossAt(posterior.mean, batch) : at::zeros_like(kl);

        Forward pass{reconstructionWeight() * reconstruction + knobs.beta * kl};
        if (batch.hasLabels && knobs.gamma > 0)
            pass.fuzzy = fuzzyWeight(knobs) * fuzzy;
        pass.total = pass.fuzzy.defined() ? pass.vae + pass.fuzzy : pass.vae;
        pass.result = {batch.rows,
                       {pass.total.detach(), reconstruction.detach(), kl.detach(), fuzzy.detach()},
                       posterior.mean.detach(),
                       model.terms().copied()};
        return pass;
    }

    const TrainingSet& data;
    TrainOptions options;
    TorchThread thread;
    bool awaitsLabels = data.labels.labelledCount() == 0;
    /// The checkpoint, without the weights that now live in `parameters`.
    Checkpoint header;
    /// On the CPU for every device, so that a seed means the same draws everywhere.
    at::Generator generator;
    Parameters parameters;
    Cvae model;
    Optimiser optimiser;
    std::unique_ptr<FuzzyLoss> fuzzyLoss;
    /// Its cross-entropy is that of the Mamdani head's softmax.
    std::unique_ptr<FuzzyLoss> ruleLoss;
    Tensor isClass;
    Tensor images;
    Tensor target;
    Tensor mask;
    std::vector<PendingResult> pending;
};

Learner::Learner(const TrainingSet& data, const Checkpoint& start, const TrainOptions& options,
                 std::span<const int> firstRows)
    : m_state(std::make_unique<State>(data, start, options)) {
    if (start.steps > 0)
        return;
    m_state->model.startFromMeanOf(m_state->gather(firstRows).images);
    calibrate(firstRows, 1);
}

Losses Learner::calibrate(std::span<const int> rows, double share) {
    const at::NoGradGuard noGradients;
    return m_state->forward(m_state->gather(rows), m_state->options.knobs, {.training = true, .momentum = share})
        .result.read(m_state->header.falloff)
        .losses;
}

Learner::~Learner() = default;

void Learner::learn(std::span<const int> rows, const Knobs& knobs) {
    constexpr Mode training{.training = true};
    State& state = *m_state;
    Batch batch = state.gather(rows);
    const Sameness sameness = state.data.samples.sameness;
    if (!state.header.readsVectors && !sameness.orientationMatters)
        batch.shown = batch.images = turnFreely(batch.images, state.generator);
    if (const double strength = state.options.distortion; strength > 0)
        batch.shown = state.header.readsVectors
                          ? blur(batch.images, strength, state.generator)
                          : distort(batch.images, strength, state.generator, sameness.sizeMatters);

    Forward pass = state.forward(batch, knobs, training);
    const auto descend = [&](const Tensor& loss) {
        pass.result.numbers.push_back(state.optimiser.descend(loss, knobs.learningRate));
    };
    if (pass.fuzzy.defined() && state.options.twoPass) {
        descend(pass.vae);
        descend(state.fuzzyWeight(knobs) * state.fuzzyLossAt(state.model.encode(batch.shown, training).mean, batch));
    } else {
        descend(pass.total);
    }
    ++state.header.steps;
    state.pending.push_back(std::move(pass.result));
}

std::vector<BatchResult> Learner::collect() {
    std::vector<BatchResult> results;
    for (PendingResult& pending : std::exchange(m_state->pending, {}))
        results.push_back(std::move(pending).read(m_state->header.falloff));
    return results;
}

int Learner::stepsAhead() const {
    return runsOnKernels(m_state->images) ? 1 : 16;
}

BatchResult Learner::measure(std::span<const int> rows, const Knobs& knobs) {
    const at::NoGradGuard noGradients;
    return m_state->forward(m_state->gather(rows), knobs, {}).result.read(m_state->header.falloff);
}

Matrix Learner::glimpse(std::span<const int> rows) const {
    const at::NoGradGuard noGradients;
    return toMatrix(m_state->model.encode(m_state->gather(rows).shown, {.training = true, .momentum = 0}).mean);
}

TermLayer Learner::terms() const {
    return m_state->model.terms().read(m_state->header.falloff);
}

void Learner::setTerms(const TermLayer& terms) {
    const TermTensors& live = m_state->model.terms();
    live.centres.detach().copy_(viewOf(terms.centres));
    live.shapes.detach().copy_(viewOf(terms.shapes).view(live.shapes.sizes()));
}

Checkpoint Learner::checkpoint() const {
    Checkpoint checkpoint = m_state->header;
    checkpoint.weights = weightsOf(m_state->parameters.all());
    return checkpoint;
}

} // namespace fuzzyscope
