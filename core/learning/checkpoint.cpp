#include "core/learning/checkpoint.h"

namespace fuzzyscope {

void Checkpoint::takeInputOf(const SampleSet& samples) {
    inputShape = samples.inputShape();
    readsVectors = samples.hasVectors();
    flags = samples.flags;
}

TermLayer Checkpoint::terms() const {
    const int size = architecture.termDims;
    const auto valuesOf = [&](const char* name) {
        const auto found = weights.find(name);
        return found == weights.end() ? std::vector<float>{} : found->second.values;
    };
    const std::vector<float> centres = valuesOf(termCentresName);
    const std::vector<float> shapes = valuesOf(termShapesName);
    const int count = countOf(centres) / size;
    TermLayer layer{Matrix(count, size), Matrix(count, size * size), falloff};
    if (centres.size() != layer.centres.values.size() || shapes.size() != layer.shapes.values.size())
        throw Error("the model is damaged: its terms do not fit its architecture");
    layer.centres.values = centres;
    layer.shapes.values = shapes;
    return layer;
}

void Checkpoint::setTerms(const TermLayer& terms) {
    weights[termCentresName] = {{terms.count(), terms.dimensions()}, terms.centres.values};
    weights[termShapesName] = {{terms.count(), terms.dimensions(), terms.dimensions()}, terms.shapes.values};
    falloff = terms.falloff;
}

bool Checkpoint::isFinite() const {
    return allFinite(weights);
}

} // namespace fuzzyscope
