#pragma once

#include "core/fuzzy/latent_map.h"
#include "core/learning/training.h"
#include "core/project/database.h"

namespace fuzzyscope {

/// A model at one moment, with all that the window shows of it.
struct Model {
    Checkpoint checkpoint;
    LatentMap map;
    /// Over all of its runs.
    Curve curve;
    /// Whether these very weights placed every sample. During a run, most were placed some steps ago.
    bool settled = false;
    Replay replay;
};

struct TestScores {
    double reconstruction = 0; ///< Nats for each image.
    std::optional<double> accuracy;
    std::optional<double> medianMembership; ///< In the true class.
};

struct Run {
    /// Counts from 1, and is 0 until the run is first saved.
    std::int64_t id = 0;
    /// The run whose weights this one went on from, or 0.
    std::int64_t parent = 0;
    TrainOptions options;
    /// Whether the knobs were turned during the run, so that `options` alone will not repeat it.
    bool retuned = false;
    Outcome outcome = Outcome::Unfinished;
    double epochs = 0;
    double seconds = 0;
    std::optional<TestScores> test;
    /// How many samples it saw with a given label, and how many more with a spread one.
    int labelled = 0;
    int guessed = 0;
};

std::vector<Run> readRuns(Database& database);

/// The run whose model the project shows, predicts with and goes on from, or 0.
std::int64_t readRunInUse(Database& database);
void writeRunInUse(Database& database, std::int64_t run);

/// The model as `run` left it. Every run keeps its own, so no later one can spoil it.
Model readModel(Database& database, const Run& run, const SampleSet& samples);

/// Stores the run with its weights and its map, and gives it its id. `newPoints` replace
/// its curve beyond `firstEpoch`.
void writeProgress(Database& database, Run& run, const Model& model, const Curve& newPoints, double firstEpoch);

/// Stores the map and the test scores of weights that are already stored.
void writeSettledMap(Database& database, const Run& run, const Model& model);

} // namespace fuzzyscope
