#include "core/project/model_store.h"

#include "core/base/bytes.h"
#include "core/project/checksums.h"
#include "core/project/options_json.h"
#include "core/project/replay_store.h"
#include "core/project/safetensors.h"

namespace fuzzyscope {

namespace {

/// As a key, NULL makes SQLite choose the next id.
std::optional<std::int64_t> idOrNull(std::int64_t id) {
    return id == 0 ? std::nullopt : std::optional(id);
}

void writeMap(Database& database, std::int64_t run, const Model& model) {
    const auto positions = bytesOf(model.map.positions.values);
    Statement(database, "REPLACE INTO maps VALUES (?, ?, ?)").run(run, model.settled, positions);
    writeChecksum(database, concat("map ", run), positions);
}

Curve readCurve(Database& database, std::int64_t run) {
    Curve curve;
    Statement row(database,
                  "WITH RECURSIVE line (id) AS (SELECT ? UNION SELECT parent FROM runs JOIN line USING (id)) "
                  "SELECT epoch, held_out, total, reconstruction, kl, fuzzy, accuracy FROM curve_points "
                  "WHERE run IN line ORDER BY run, rowid",
                  run);
    while (row.next())
        curve.push_back({row.real(0),
                         row.integer(1) != 0,
                         {row.real(2), row.real(3), row.real(4), row.real(5)},
                         row.optionalReal(6)});
    return curve;
}

} // namespace

std::vector<Run> readRuns(Database& database) {
    std::vector<Run> runs;
    Statement row(database,
                  "SELECT id, parent, options, retuned, outcome, epochs, seconds, "
                  "test_reconstruction, test_accuracy, test_membership, labelled, guessed FROM runs ORDER BY id");
    while (row.next()) {
        runs.push_back({row.integer(0), row.integer(1), database.decoded([&] { return optionsFromJson(row.text(2)); }),
                        row.integer(3) != 0, database.decoded([&] { return fromName<Outcome>(row.text(4)); }),
                        row.real(5), row.real(6), std::nullopt, row.index(10, maxSamples + 1),
                        row.index(11, maxSamples + 1)});
        if (!row.isNull(7))
            runs.back().test = TestScores{row.real(7), row.optionalReal(8), row.optionalReal(9)};
    }
    return runs;
}

std::int64_t readRunInUse(Database& database) {
    Statement row(database, "SELECT run FROM run_in_use");
    return row.next() ? row.integer(0) : 0;
}

void writeRunInUse(Database& database, std::int64_t run) {
    Statement(database, "REPLACE INTO run_in_use (rowid, run) VALUES (1, ?)").run(run);
}

Model readModel(Database& database, const Run& run, const SampleSet& samples) {
    Statement row(database,
                  "SELECT steps, weights, settled, positions FROM checkpoints JOIN maps USING (run) WHERE run = ?",
                  run.id);
    database.require(row.next(), "its model is missing");
    Model model;
    const std::span<const std::byte> weights = checked(database, concat("weights ", run.id), row.blob(1));
    model.checkpoint = {
        {}, run.options.architecture, falloffOf(run.options.loss), row.integer(0), database.decoded([&] {
            return fromSafetensors(weights);
        })};
    model.checkpoint.takeInputOf(samples);
    model.map = {Matrix(samples.count(), run.options.architecture.latent, NAN),
                 database.decoded([&] { return model.checkpoint.terms(); })};

    // Samples that were added after the run have yet to be placed.
    const std::span<std::byte> positions = std::as_writable_bytes(std::span(model.map.positions.values));
    const std::span<const std::byte> stored = checked(database, concat("map ", run.id), row.blob(3));
    const auto endsAt = [&](int count) { return stored.size() == count * model.map.positions.row(0).size_bytes(); };
    database.require(endsAt(samples.count()) || std::ranges::any_of(samples.additions, endsAt),
                     "its map does not fit its samples");
    std::copy_n(stored.data(), stored.size(), positions.data());
    model.settled = row.integer(2) != 0 && endsAt(samples.count());
    model.curve = readCurve(database, run.id);
    model.replay = readReplay(database, run.id, model.checkpoint.falloff, samples.count(), model.map.terms.count());
    return model;
}

void writeProgress(Database& database, Run& run, const Model& model, const Curve& newPoints, double firstEpoch) {
    Statement(database, "REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, ?, ?)")
        .run(idOrNull(run.id), idOrNull(run.parent), optionsToJson(run.options), run.retuned, nameOf(run.outcome),
             run.epochs, run.seconds, run.labelled, run.guessed);
    run.id = database.lastRowId();
    const std::vector<std::byte> weights = toSafetensors(model.checkpoint.weights);
    Statement(database, "REPLACE INTO checkpoints VALUES (?, ?, ?)").run(run.id, model.checkpoint.steps, weights);
    writeChecksum(database, concat("weights ", run.id), weights);
    writeMap(database, run.id, model);
    writeReplay(database, run.id, model.replay);

    Statement(database, "DELETE FROM curve_points WHERE run = ? AND epoch > ?").run(run.id, firstEpoch);
    Statement insert(database, "INSERT INTO curve_points VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [epoch, heldOut, losses, accuracy] : newPoints)
        insert.run(run.id, epoch, heldOut, losses.total, losses.reconstruction, losses.kl, losses.fuzzy, accuracy);
}

void writeSettledMap(Database& database, const Run& run, const Model& model) {
    writeMap(database, run.id, model);
    if (run.test)
        Statement(database,
                  "UPDATE runs SET test_reconstruction = ?, test_accuracy = ?, test_membership = ? WHERE id = ?")
            .run(run.test->reconstruction, run.test->accuracy, run.test->medianMembership, run.id);
}

} // namespace fuzzyscope
