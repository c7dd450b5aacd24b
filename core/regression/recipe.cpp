#include "core/regression/recipe.h"

#include "core/regression/partition.h"

namespace fuzzyscope {

namespace {

int outputsOf(bool fuzzy, const ModelKind& kind) {
    return fuzzy ? kind.head.inputs() : 1;
}

/// Tables 6 to 10 of the paper. The two branches' second layers are its first layer after the concatenation.
Variant appendixVariant(const ModelKind& kind, int inputs) {
    const auto network = [&](std::vector<int> widths, bool fuzzy, double rate, double decay) {
        const std::vector<int> branch{100, widths.front()};
        widths.erase(widths.begin());
        widths.push_back(outputsOf(fuzzy, kind));
        return NetworkRecipe{{.inputs = inputs, .row = branch, .extra = branch, .joint = widths, .heNormal = true},
                             {Nonlinearity::Elu},
                             rate,
                             decay};
    };
    const bool deep = kind.appendix == Appendix::Bank || kind.appendix == Appendix::Pumadyn;
    const bool slow = kind.appendix == Appendix::Ailerons;
    const double decay = kind.appendix == Appendix::Census ? 1e-4 : 1e-3;
    return {network(deep ? std::vector{100, 75, 75, 75, 75, 50} : std::vector(5, 50), kind.fuzzyGenerator(),
                    slow ? 1e-4 : 1e-3, slow ? 0 : decay),
            network(deep ? std::vector{50, 50, 50, 50, 25} : std::vector(4, 50), kind.fuzzyDiscriminator(),
                    slow ? 5e-4 : 1e-3, kind.appendix == Appendix::Pumadyn ? 1e-3 : 0)};
}

/// Table 11 of the paper.
Variant dnnVariant(int inputs) {
    return {{{.inputs = inputs, .row = {500, 500, 500, 100, 100, 50, 1}},
             {.nonlinearity = Nonlinearity::Relu, .dropout = 0.1F},
             1e-3,
             0.1}};
}

/// What the variants of `fast` and `best` differ in.
struct Tuning {
    int depth = 2;
    int width = 64;
    double rate = 2e-2;
    double gatePenalty = 2e-3;
    double weightDecay = 0.05;
    float dropout = 0;
    float gate = 0.5;
};

/// `fast` has the first. The others suit sharp functions, deep ones, rich ones and noisy ones.
constexpr std::array tunings{Tuning{}, Tuning{.gate = 2}, Tuning{4, 32, 2e-2, 1e-3, 0.03},
                             Tuning{3, 96, 1.5e-2, 2e-4, 0.03, 0.1F}, Tuning{2, 64, 1e-2, 3e-3, 0.25}};

Variant gatedVariant(const ModelKind& kind, int inputs, int rows, const Tuning& tuning) {
    constexpr int jointWidth = 32;
    // The more rows, the less a model needs to be held back.
    const double restraint = std::min(std::sqrt(10'000.0 / rows), 1.0);
    std::vector<int> row(tuning.depth, tuning.width);
    row.push_back(jointWidth);
    return {.network = {.plan = {inputs,
                                 row,
                                 {jointWidth},
                                 {jointWidth, jointWidth, outputsOf(kind.fuzzyGenerator(), kind)},
                                 tuning.gate},
                        .settings = {.adam = {0.9, 0.99, restraint * tuning.weightDecay}, .dropout = tuning.dropout},
                        .rate = tuning.rate,
                        .gatePenalty = restraint * tuning.gatePenalty},
            .discriminator = {.plan = {inputs,
                                       {32, jointWidth},
                                       {jointWidth},
                                       {jointWidth, outputsOf(kind.fuzzyDiscriminator(), kind)}},
                              .settings = {.adam = {0.5, 0.99, 0.03}},
                              .rate = 4e-3},
            .adversarialWeight = 0.05F,
            .scoreWeight = 2};
}

/// A small table needs every fold to calibrate on, and a large one gains little from a further member.
int repeatsFor(Preset preset, int rows) {
    if (preset == Preset::Paper)
        return 1;
    if (rows > 100'000)
        return 2;
    return preset == Preset::Best || rows < 1000 ? mostFolds : mostFolds / 2;
}

std::int64_t gatedSteps(int rows, int stepsPerEpoch) {
    constexpr int fewestEpochs = 4;
    const double usual = rows < 1000 ? 1500 : 3000 * std::max(std::sqrt(rows / 20'000.0), 1.0);
    return std::max<std::int64_t>(std::lround(usual), fewestEpochs * stepsPerEpoch);
}

} // namespace

Pace NetworkRecipe::paceAt(std::int64_t step, std::int64_t steps) const {
    const auto done = static_cast<double>(step);
    if (decay)
        return {rate / (1 + *decay * (stepsBefore + done))};
    const auto all = static_cast<double>(steps);
    const double warmUp = std::min((done + 1) / std::min(100.0, all / 4), 1.0);
    return {rate * warmUp * (1 - done / all), static_cast<float>(gatePenalty * std::min(done / (0.3 * all), 1.0))};
}

Nonlinearity nonlinearityOf(const ModelKind& kind) {
    if (kind.method == Method::Dnn)
        return Nonlinearity::Relu;
    return kind.preset == Preset::Paper ? Nonlinearity::Elu : Nonlinearity::Silu;
}

FitRecipe recipeFor(const RegressionOptions& options, int inputs, int rows, double epochsBefore) {
    const ModelKind& kind = options.kind;
    FitRecipe recipe{.repeats = repeatsFor(kind.preset, rows)};
    if (kind.hasGenerator() && kind.preset != Preset::Paper) {
        recipe.batchSize = 256;
        recipe.draws = 2;
        recipe.judgedRows = 64;
    }
    recipe.batchSize = std::min(recipe.batchSize, rows);
    recipe.judgedRows = std::min(recipe.judgedRows, recipe.batchSize);
    recipe.stepsPerEpoch = (rows + recipe.batchSize - 1) / recipe.batchSize;
    recipe.selects = !kind.isThePapers();
    if (kind.method == Method::Linear || kind.method == Method::Trees) {
        recipe.stepsPerEpoch = 1;
        recipe.steps = kind.method == Method::Linear ? 1 : 1000;
    } else if (kind.method == Method::Dnn) {
        recipe.variants = {dnnVariant(inputs)};
        recipe.steps =
            kind.preset == Preset::Paper ? 100 * recipe.stepsPerEpoch : 500 * (kind.preset == Preset::Best ? 3 : 1);
    } else if (kind.preset == Preset::Paper) {
        recipe.variants = {appendixVariant(kind, inputs)};
        recipe.variants[0].scoreWeight = kind.method == Method::GeneratorOnly ? 2 : 0;
        recipe.steps = std::int64_t{500} * recipe.stepsPerEpoch;
    } else {
        recipe.variants.clear();
        for (const Tuning& tuning : std::span(tunings).first(kind.preset == Preset::Best ? tunings.size() : 1))
            recipe.variants.push_back(gatedVariant(kind, inputs, rows, tuning));
        recipe.steps = gatedSteps(rows, recipe.stepsPerEpoch);
    }
    if (options.epochs > 0 && kind.method != Method::Linear)
        recipe.steps = std::int64_t{options.epochs} * recipe.stepsPerEpoch;
    for (Variant& variant : recipe.variants)
        variant.network.stepsBefore = variant.discriminator.stepsBefore = epochsBefore * recipe.stepsPerEpoch;
    return recipe;
}

} // namespace fuzzyscope
