#pragma once

#include "core/base/image_set.h"
#include "core/project/database.h"

namespace fuzzyscope {

/// Images that only ever score a finished model.
struct TestSet {
    ImageSet images;
    /// Each image's true class, or empty. They are names because the classes need not exist yet.
    std::vector<std::string> classes;
};

void writeSamples(Database& database, const ImageSet& images);
ImageSet readSamples(Database& database);

void writeTestSet(Database& database, const TestSet& test);
/// Empty if the project has none.
TestSet readTestSet(Database& database);
int testSetSize(Database& database);

/// A practice project's hidden labels: a class name for each sample. They only ever score the user's progress.
void writeTrueClasses(Database& database, const std::vector<std::string>& classes);
/// Empty if the project has none.
std::vector<std::string> readTrueClasses(Database& database, int sampleCount);

} // namespace fuzzyscope
