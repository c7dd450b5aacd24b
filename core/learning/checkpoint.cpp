#include "core/learning/checkpoint.h"

namespace fuzzyscope {

void Checkpoint::takeInputOf(const SampleSet& samples) {
    inputShape = samples.inputShape();
    readsVectors = samples.hasVectors();
    flags = samples.flags;
}

TermLayer Checkpoint::terms() const {
    const auto matrixOf = [&](const char* name, int rows, int columns) {
        Matrix matrix(rows, columns);
        const auto found = weights.find(name);
        if (matrix.values.size() != (found == weights.end() ? 0 : found->second.values.size()))
            throw Error("the model is damaged: its terms do not fit its architecture");
        if (rows > 0)
            matrix.values = found->second.values;
        return matrix;
    };
    const int size = architecture.termDims;
    const int count = weights.contains(termCentresName) ? countOf(weights.at(termCentresName).values) / size : 0;
    TermLayer layer{matrixOf(termCentresName, count, size), matrixOf(termShapesName, count, size * size), falloff};
    if (architecture.inference == Inference::Mamdani && !weights.empty()) {
        const int features = ruleFeaturesOf(architecture);
        layer.rules = {matrixOf(ruleMixingName, features, architecture.latent),
                       matrixOf(ruleCentresName, count * rulesPerClass, features),
                       matrixOf(ruleSharpnessName, count * rulesPerClass, features)};
    }
    return layer;
}

void Checkpoint::setTerms(const TermLayer& terms) {
    weights[termCentresName] = arrayOf(terms.centres);
    weights[termShapesName] = {{terms.count(), terms.dimensions(), terms.dimensions()}, terms.shapes.values};
    if (architecture.inference == Inference::Mamdani) {
        weights[ruleMixingName] = arrayOf(terms.rules.mixing);
        weights[ruleCentresName] = arrayOf(terms.rules.centres);
        weights[ruleSharpnessName] = arrayOf(terms.rules.sharpness);
    }
    falloff = terms.falloff;
}

bool Checkpoint::isFinite() const {
    return allFinite(weights);
}

} // namespace fuzzyscope
