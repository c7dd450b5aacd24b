#pragma once

#include "core/project/origin_store.h"

namespace fuzzyscope {

/// Samples that only ever score a finished model.
struct TestSet {
    SampleSet samples;
    /// Each one's true class, or empty. They are names because the classes need not exist yet.
    std::vector<std::string> classes;
};

/// Stores them as the samples from `first` on.
void appendSamples(Database& database, const SampleSet& samples, int first);
SampleSet readSamples(Database& database, const Origin& origin);

void writeTestSet(Database& database, const TestSet& test);
/// Empty if the project has none.
TestSet readTestSet(Database& database, const Recipe& recipe);
int testSetSize(Database& database, const Recipe& recipe);

/// A practice project's hidden labels: a class name for each sample. They only ever score the user's progress.
void writeTrueClasses(Database& database, const std::vector<std::string>& classes, int first = 0);
/// Empty if the project has none.
std::vector<std::string> readTrueClasses(Database& database, int sampleCount);

} // namespace fuzzyscope
