#include "core/learning/algebra.h"
#include "core/project/safetensors.h"
#include "core/workflow/export/export_folder.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/prediction.h"

#include <nlohmann/json.hpp>

namespace fuzzyscope {

namespace {

using Json = nlohmann::ordered_json;

Json rowsOf(const Matrix& matrix) {
    Json rows = Json::array();
    for (int row = 0; row < matrix.rows; ++row)
        rows.push_back(std::vector(matrix.row(row).begin(), matrix.row(row).end()));
    return rows;
}

/// exp(-|A (z - c)|^2) is a Gaussian with the covariance (2 A'A)^-1. A direction that a term ignores gets a large one.
Matrix covarianceOf(const Matrix& shape) {
    const Matrix columns = transposed(shape);
    Spectrum spectrum = spectrumOf(rowDots(columns, columns), shape.rows);
    for (int axis = 0; axis < shape.rows; ++axis)
        for (float& value : spectrum.vectors.row(axis))
            value /= std::sqrt(2 * std::max(spectrum.values[axis], 1e-9F));
    const Matrix axes = transposed(spectrum.vectors);
    return rowDots(axes, axes);
}

Json termsOf(const Vocabulary& vocabulary, const TermLayer& layer) {
    Json terms = Json::array();
    for (int row = 0; row < layer.count(); ++row) {
        const int term = vocabulary.successorOf(row);
        if (term == noTerm || !layer.has(row))
            continue;
        Matrix shape(layer.dimensions(), layer.dimensions());
        std::ranges::copy(layer.shapes.row(row), shape.values.begin());
        terms.push_back({{"name", vocabulary.terms[term].name},
                         {"group", vocabulary.groups[vocabulary.terms[term].group].name},
                         {"is_class", vocabulary.terms[term].group == 0},
                         {"row", row},
                         {"centre", std::vector(layer.centres.row(row).begin(), layer.centres.row(row).end())},
                         {"covariance", rowsOf(covarianceOf(shape))}});
    }
    return terms;
}

Json descriptionOf(const ProjectState& project) {
    const Checkpoint& checkpoint = project.model->checkpoint;
    Json json{{"format", "fuzzyscope-cvae-1"},
              {"reads", checkpoint.readsVectors ? "vectors" : "images"},
              {"input", Json::parse(recipeToJson(project.origin->recipe))},
              {"latent", checkpoint.architecture.latent},
              {"term_dims", checkpoint.architecture.termDims},
              {"membership", checkpoint.falloff == Falloff::Gaussian ? "exp(-r^2)" : "exp(-r)"},
              {"inference", nameOf(checkpoint.architecture.inference)},
              {"terms", termsOf(project.labelling->vocabulary, project.model->map.terms)}};
    for (const LayerPlan& layer : Predictor(checkpoint).layers())
        json[layer.name.substr(0, layer.name.find('.'))].push_back(
            {{"name", layer.name},
             {"kind", nameOf(layer.kind)},
             {"stride", layer.stride},
             {"padding", layer.padding},
             {"batch_norm", layer.hasNorm},
             {"silu", layer.hasSilu},
             {"output", {layer.output.height, layer.output.width, layer.output.channels}}});
    return json;
}

} // namespace

std::string exportModel(const ProjectState& project, const std::filesystem::path& folder) {
    requireModel(project);
    ExportFolder out(folder);
    writeNewFile(out.addFile("model.safetensors"), {bytesOf(toSafetensors(project.model->checkpoint.weights))});
    writeNewFile(out.addFile("model.json"), {bytesOf(descriptionOf(project).dump(1) + '\n')});
    out.keep();
    return concat("Saved model.safetensors and model.json in ", folder.string(), '.');
}

} // namespace fuzzyscope
