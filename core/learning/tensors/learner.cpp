#include "core/learning/learner.h"
#include "core/learning/tensors/cvae.h"
#include "core/learning/tensors/distortion.h"
#include "core/learning/tensors/fuzzy_loss.h"
#include "core/learning/tensors/optimiser.h"
#include "core/learning/tensors/runtime.h"

namespace fuzzyscope {
namespace {

struct Batch {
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
    BatchResult result;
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
          fuzzyLoss(options.loss, data.vocabulary, thread.device()),
          ruleLoss(Loss::Competing, data.vocabulary, thread.device()),
          isClass(classFlags(data.vocabulary).to(thread.device())), images(viewOf(data.samples).to(thread.device())),
          target(viewOf(data.taught().target).to(thread.device())),
          mask(viewOf(data.taught().mask).to(thread.device())) {
        header.weights.clear();
    }

    Batch gather(std::span<const int> rows) const {
        constexpr int fewestDecoded = 32;
        const int decoded = std::max(static_cast<int>(options.decodedShare * countOf(rows)), fewestDecoded);
        const Tensor index = viewOf(rows.data(), std::ssize(rows)).to(thread.device(), at::kLong);
        const Tensor chosen = asInput(images.index_select(0, index));
        return {chosen,
                chosen,
                target.index_select(0, index),
                mask.index_select(0, index),
                std::min(decoded, countOf(rows)),
                std::ranges::any_of(rows, [&](int row) { return data.taught().isLabelled(row); })};
    }

    Tensor fuzzyLossAt(const Tensor& means, const Batch& batch) const {
        Tensor loss =
            fuzzyLoss(squaredRadii(means, model.termCentres(), model.termShapes()), batch.target, batch.mask) +
            fuzzyLoss.sprawl(model.termShapes(), batch.target);
        if (!model.hasRules())
            return loss;
        return loss + ruleShare * ruleLoss(model.rules().squaredRadii(means), batch.target, batch.mask * isClass);
    }

    /// The notebook's 28.
    double imageSide() const {
        const auto [height, width, channels] = header.inputShape;
        return std::sqrt(header.readsVectors ? channels : height * width);
    }

    double reconstructionWeight() const { return options.divideBySide ? 1 / imageSide() : 1; }

    double fuzzyWeight(const Knobs& knobs) const {
        // A value of a vector costs more nats than a pixel, and however few there are, the labels must outweigh KL.
        const int values = header.inputShape.values();
        const double competing = options.competingWeight * (header.readsVectors ? std::max(2 * values, 400) : values);
        return knobs.gamma * reconstructionWeight() * (options.loss == Loss::Article ? imageSide() : competing);
    }

    Forward forward(const Batch& batch, const Knobs& knobs, Mode mode) const {
        const Posterior posterior = model.encode(batch.shown, mode);
        const auto decoded = [&](const Tensor& rows) { return rows.narrow(0, 0, batch.decodedCount); };
        const Tensor noise = at::randn({batch.decodedCount, header.architecture.latent}, generator).to(thread.device());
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
        const std::vector<float> parts = toVector(at::stack({pass.vae, reconstruction, kl, fuzzy}));
        pass.result = {{parts[0] + fuzzyWeight(knobs) * parts[3], parts[1], parts[2], parts[3]},
                       toMatrix(posterior.mean),
                       allFinite(parts)};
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
    FuzzyLoss fuzzyLoss;
    /// Its cross-entropy is that of the Mamdani head's softmax.
    FuzzyLoss ruleLoss;
    Tensor isClass;
    Tensor images;
    Tensor target;
    Tensor mask;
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
        .result.losses;
}

Learner::~Learner() = default;

BatchResult Learner::learn(std::span<const int> rows, const Knobs& knobs) {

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
        pass.result.finite = pass.result.finite && state.optimiser.descend(loss, knobs.learningRate);
    };
    if (pass.fuzzy.defined() && state.options.twoPass) {
        descend(pass.vae);
        descend(state.fuzzyWeight(knobs) * state.fuzzyLossAt(state.model.encode(batch.shown, training).mean, batch));
    } else {
        descend(pass.fuzzy.defined() ? pass.vae + pass.fuzzy : pass.vae);
    }
    ++state.header.steps;
    return std::move(pass.result);
}

BatchResult Learner::measure(std::span<const int> rows, const Knobs& knobs) {
    const at::NoGradGuard noGradients;
    return m_state->forward(m_state->gather(rows), knobs, {}).result;
}

Matrix Learner::glimpse(std::span<const int> rows) const {
    const at::NoGradGuard noGradients;
    return toMatrix(m_state->model.encode(m_state->gather(rows).shown, {.training = true, .momentum = 0}).mean);
}

TermLayer Learner::terms() const {
    const Cvae& model = m_state->model;
    TermLayer layer{toMatrix(model.termCentres()), toMatrix(model.termShapes().detach().flatten(1)),
                    m_state->header.falloff};
    if (model.hasRules())
        layer.rules = {toMatrix(model.rules().mixing), toMatrix(model.rules().centres),
                       toMatrix(model.rules().sharpness)};
    return layer;
}

void Learner::setTerms(const TermLayer& terms) {
    const Cvae& model = m_state->model;
    model.termCentres().detach().copy_(viewOf(terms.centres));
    model.termShapes().detach().copy_(viewOf(terms.shapes).view(model.termShapes().sizes()));
}

Checkpoint Learner::checkpoint() const {
    Checkpoint checkpoint = m_state->header;
    checkpoint.weights = weightsOf(m_state->parameters.all());
    return checkpoint;
}

} // namespace fuzzyscope
