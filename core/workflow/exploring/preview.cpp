#include "core/workflow/exploring/preview.h"

#include "core/base/ranks.h"
#include "core/learning/predictor.h"

namespace fuzzyscope {

namespace {

bool hasStandIns(const Atlas& atlas) {
    return atlas.samples->hasImages() && atlas.samples->hasVectors();
}

template <typename Visit>
void forBatchesOf(const Matrix& rows, const Visit& visit) {
    for (int first = 0; first < rows.rows; first += inferenceBatch) {
        Matrix batch(std::min(inferenceBatch, rows.rows - first), rows.columns);
        std::copy_n(rows.row(first).data(), batch.values.size(), batch.values.begin());
        visit(batch);
    }
}

/// For latent vectors of the atlas's map.
SampleSet picturesAt(const Matrix& latents, const Atlas& atlas) {
    if (!hasStandIns(atlas)) {
        const Predictor predictor(atlas.model->checkpoint);
        SampleSet all{{atlas.samples->images.shape}};
        forBatchesOf(atlas.map->unturned(latents), [&](const Matrix& batch) {
            const SampleSet part = predictor.decode(batch);
            all.images.pixels.insert(all.images.pixels.end(), part.images.pixels.begin(), part.images.pixels.end());
            all.vectors.append(part.vectors);
        });
        return all;
    }
    const std::vector<int> asked = scatteredAmong(atlas.samples->count(), 20'000);
    const Matrix positions = atlas.map->positions.rowsAt(asked);
    std::vector<int> standIns(latents.rows);
    for (int row = 0; row < latents.rows; ++row)
        for (const auto& [gap, index] : lowestOf(
                 positions.rows, 1, [&](int own) { return squaredDistance(positions.row(own), latents.row(row)); }))
            standIns[row] = asked[index];
    return {atlas.samples->images.imagesAt(standIns)};
}

} // namespace

Atlas::Atlas(const ProjectState& project, const Plane& plane)
    : model(project.model), samples(project.samples), map(model, &model->map) {
    if (!plane.isFirst() && plane.fits(map->terms))
        map = std::make_shared<LatentMap>(map->turned(rotationTo(plane, *map)));
}

std::vector<int> nearestSamples(const LatentMap& map, std::span<const float> latent, int count, int leftOut) {
    std::vector<int> nearest;
    for (const auto& [gap, sample] : lowestOf(map.positions.rows, count, [&](int own) {
             return own == leftOut ? NAN : squaredDistance(latent, map.positions.row(own));
         }))
        nearest.push_back(sample);
    return nearest;
}

Inspection inspect(const Atlas& atlas, const Waypoint& place) {
    const Model& model = *atlas.model;
    const Predictor predictor(model.checkpoint);
    const bool isSample = place.kind == Waypoint::Kind::Sample;
    Matrix latent(1, model.checkpoint.architecture.latent);
    // Encoded afresh: during a run, the map holds where older weights put the sample.
    if (isSample) {
        latent = predictor.encode(*atlas.samples, place.index, 1);
    } else {
        latent.setRow(0, place.latentOn(*atlas.map, StyleField(*atlas.map)));
        latent = atlas.map->unturned(latent);
    }

    Inspection inspection{.place = place,
                          .neighbours =
                              nearestSamples(model.map, latent.values, neighboursShown, isSample ? place.index : -1),
                          .latent = latent.values};
    if (hasStandIns(atlas))
        inspection.decoded = {
            atlas.samples->images.imagesAt(std::array{inspection.neighbours.empty() ? 0 : inspection.neighbours[0]})};
    else
        inspection.decoded = predictor.decode(latent);
    for (int term = 0; term < model.map.terms.count(); ++term)
        inspection.memberships.push_back(model.map.terms.membership(term, latent.values));
    return inspection;
}

Journey travel(const Atlas& atlas, const Route& route, int pictures) {
    const LatentMap& map = *atlas.map;
    const StyleField field(map);
    const int stepsPerPicture = std::max(80 / (pictures - 1), 1);
    const Matrix stops = route.travel(map, field, (pictures - 1) * stepsPerPicture + 1);
    Journey journey{picturesAt(route.travelInLocalStyle(map, field, pictures), atlas),
                    Matrix(stops.rows, map.terms.count())};
    for (int stop = 0; stop < stops.rows; ++stop)
        for (int term = 0; term < map.terms.count(); ++term)
            journey.memberships(stop, term) = static_cast<float>(map.terms.membership(term, stops.row(stop)));
    return journey;
}

SampleSet picturesOfSpots(const Atlas& atlas, std::span<const Spot> spots) {
    const StyleField field(*atlas.map);
    Matrix latents(countOf(spots), atlas.map->positions.columns);
    for (int row = 0; row < latents.rows; ++row)
        latents.setRow(row, field.lift(spots[row]));
    return picturesAt(latents, atlas);
}

Generated generate(const Atlas& atlas, const Vocabulary& vocabulary, const std::string& expression, int count,
                   std::uint64_t seed) {
    const TermReader terms(vocabulary, atlas.map->terms);
    const Expression wanted(expression, vocabulary, terms);
    const Draws candidates = drawLatents(wanted, terms, *atlas.map, 2 * count, seed);

    // An odd style can make a picture look like another class. Those that the encoder reads least as asked for go.
    const Predictor predictor(atlas.model->checkpoint);
    Matrix reread;
    forBatchesOf(atlas.map->unturned(candidates.latents),
                 [&](const Matrix& batch) { reread.append(predictor.encode(predictor.decode(batch), 0, batch.rows)); });
    const std::vector<float> truths = wanted.truthsAt(TermReader(vocabulary, atlas.model->map.terms), reread);
    std::vector<int> kept;
    for (const auto& [key, row] : lowestOf(reread.rows, count, [&](int own) { return -std::fmax(truths[own], 0.0F); }))
        kept.push_back(row);
    std::ranges::sort(kept);
    Draws draws{candidates.latents.rowsAt(kept)};
    for (const int row : kept)
        draws.truths.push_back(candidates.truths[row]);
    SampleSet pictures = picturesAt(draws.latents, atlas);
    return {std::move(pictures), std::move(draws)};
}

} // namespace fuzzyscope
