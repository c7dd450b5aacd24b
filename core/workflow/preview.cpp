#include "core/workflow/preview.h"

#include "core/learning/predictor.h"

namespace fuzzyscope {

Inspection inspect(const Model& model, const ImageSet& samples, const Waypoint& place) {
    const Predictor predictor(model.checkpoint);
    Inspection inspection{place};
    Matrix latent(1, model.checkpoint.architecture.latent);
    if (place.kind == Waypoint::Kind::Sample) {
        // Encoded afresh: during a run, the map holds where older weights put the sample.
        latent = predictor.encode(samples, place.index, 1);
        const std::span<const std::uint8_t> pixels = samples.image(place.index);
        inspection.original = {samples.shape, samples.range, {pixels.begin(), pixels.end()}};
    } else {
        latent.setRow(0, place.latentOn(model.map));
    }
    inspection.decoded = predictor.decode(latent);
    for (int term = 0; term < model.map.terms.count(); ++term)
        inspection.memberships.push_back(model.map.terms.membership(term, latent.row(0)));
    return inspection;
}

Journey travel(const Model& model, const Route& route) {
    constexpr int stepsPerPicture = 10;
    const Matrix stops = route.travel(model.map, (picturesPerRoute - 1) * stepsPerPicture + 1);
    const Matrix pictured = route.travelInLocalStyle(model.map, picturesPerRoute);
    Journey journey{Predictor(model.checkpoint).decode(pictured), Matrix(stops.rows, model.map.terms.count())};
    for (int stop = 0; stop < stops.rows; ++stop)
        for (int term = 0; term < model.map.terms.count(); ++term)
            journey.memberships(stop, term) = static_cast<float>(model.map.terms.membership(term, stops.row(stop)));
    return journey;
}

} // namespace fuzzyscope
