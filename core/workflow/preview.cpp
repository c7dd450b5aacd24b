#include "core/workflow/preview.h"

#include "core/learning/predictor.h"

namespace fuzzyscope {

namespace {

/// `own` is a sample that is not to stand in for itself.
SampleSet picturesAt(const Matrix& latents, const Model& model, const SampleSet& samples, int own = -1) {
    if (!samples.hasImages() || !samples.hasVectors())
        return Predictor(model.checkpoint).decode(latents);
    SampleSet pictures{{samples.images.shape}};
    for (int row = 0; row < latents.rows; ++row) {
        const std::span<const float> latent = latents.row(row);
        std::pair nearest(HUGE_VALF, 0);
        for (int sample = 0; sample < samples.count(); ++sample) {
            const float squared =
                std::transform_reduce(latent.begin(), latent.end(), model.map.positions.row(sample).begin(), 0.0F,
                                      std::plus(), [](float a, float b) { return (a - b) * (a - b); });
            if (squared < nearest.first && sample != own)
                nearest = {squared, sample};
        }
        std::ranges::copy(samples.images.image(nearest.second), std::back_inserter(pictures.images.pixels));
    }
    return pictures;
}

} // namespace

Inspection inspect(const Model& model, const SampleSet& samples, const Waypoint& place) {
    const bool isSample = place.kind == Waypoint::Kind::Sample;
    Inspection inspection{place};
    Matrix latent(1, model.checkpoint.architecture.latent);
    // Encoded afresh: during a run, the map holds where older weights put the sample.
    if (isSample)
        latent = Predictor(model.checkpoint).encode(samples, place.index, 1);
    else
        latent.setRow(0, place.latentOn(model.map));
    inspection.decoded = picturesAt(latent, model, samples, isSample ? place.index : -1);
    for (int term = 0; term < model.map.terms.count(); ++term)
        inspection.memberships.push_back(model.map.terms.membership(term, latent.row(0)));
    return inspection;
}

Journey travel(const Model& model, const SampleSet& samples, const Route& route) {
    constexpr int stepsPerPicture = 10;
    const Matrix stops = route.travel(model.map, (picturesPerRoute - 1) * stepsPerPicture + 1);
    const Matrix pictured = route.travelInLocalStyle(model.map, picturesPerRoute);
    Journey journey{picturesAt(pictured, model, samples), Matrix(stops.rows, model.map.terms.count())};
    for (int stop = 0; stop < stops.rows; ++stop)
        for (int term = 0; term < model.map.terms.count(); ++term)
            journey.memberships(stop, term) = static_cast<float>(model.map.terms.membership(term, stops.row(stop)));
    return journey;
}

} // namespace fuzzyscope
