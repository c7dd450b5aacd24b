#include "core/project/sample_store.h"

#include "core/base/large_memory.h"
#include "core/project/checksums.h"

namespace fuzzyscope {

namespace {

/// One of the two tables that hold rows of numbers in blocks.
struct BlockTable {
    const char* table;
    const char* column;
    const char* contents;
};

constexpr BlockTable imageBlocks{"image_blocks", "pixels", "images"};
constexpr BlockTable vectorBlocks{"vector_blocks", "numbers", "vectors"};

std::string blockName(const BlockTable& blocks, const std::string& role, std::int64_t first) {
    return concat(blocks.contents, " (", role, " from ", first, ')');
}

template <typename Value>
void writeBlocks(Database& database, const BlockTable& blocks, const std::string& role,
                 const std::vector<Value>& values, int rowLength, int first) {
    constexpr std::size_t blockBytes = 4 << 20;
    const std::size_t perBlock = blockBytes / sizeof(Value) / rowLength * rowLength;
    Statement insert(database, concat("INSERT INTO ", blocks.table, " VALUES (?, ?, ?)").c_str());
    for (std::size_t start = 0; start < values.size(); start += perBlock) {
        const auto block = std::as_bytes(std::span(values).subspan(start, std::min(perBlock, values.size() - start)));
        const int own = first + static_cast<int>(start / rowLength);
        insert.run(role, own, block);
        writeChecksum(database, blockName(blocks, role, own), block);
    }
}

std::int64_t storedBytes(Database& database, const BlockTable& blocks, const std::string& role) {
    Statement sum(database,
                  concat("SELECT sum(length(", blocks.column, ")) FROM ", blocks.table, " WHERE role = ?").c_str(),
                  role);
    return sum.next() ? sum.integer(0) : 0;
}

template <typename Value>
void readBlocks(Database& database, const BlockTable& blocks, const std::string& role, std::int64_t count,
                std::vector<Value>& values) {
    // The size is checked before it is trusted with memory.
    database.require(std::cmp_equal(storedBytes(database, blocks, role), count * sizeof(Value)),
                     concat("some of its ", blocks.contents, " are missing").c_str());
    values = zerosOnHugePages<Value>(count);
    auto next = std::as_writable_bytes(std::span(values));
    for (Statement block(
             database,
             concat("SELECT first, ", blocks.column, " FROM ", blocks.table, " WHERE role = ? ORDER BY first").c_str(),
             role);
         block.next();) {
        const std::span<const std::byte> bytes =
            checked(database, blockName(blocks, role, block.integer(0)), block.blob(1));
        database.require(bytes.size() <= next.size(), "a block of its samples is too long");
        // GCC 12 gives ranges::copy from a constant source a loop over single bytes.
        std::copy_n(bytes.data(), bytes.size(), next.data());
        next = next.subspan(bytes.size());
    }
}

void writeSet(Database& database, const std::string& role, const SampleSet& samples, int first) {
    if (samples.hasVectors())
        writeBlocks(database, vectorBlocks, role, samples.vectors.values, samples.vectors.columns, first);
    if (!samples.hasImages())
        return;
    const auto& [shape, range, pixels] = samples.images;
    Statement(
        database,
        "INSERT INTO image_sets VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (role) DO UPDATE SET count = excluded.count")
        .run(role, first + samples.count(), shape.height, shape.width, shape.channels, range.low, range.high);
    writeBlocks(database, imageBlocks, role, pixels, shape.values(), first);
}

SampleSet readSet(Database& database, const std::string& role, const Recipe& recipe, int count, bool withImages) {
    SampleSet samples{.images = {recipe.images.shape, recipe.arrayRange}, .flags = flagsAmong(recipe.fields)};
    if (withImages)
        readBlocks(database, imageBlocks, role, std::int64_t{count} * recipe.images.shape.values(),
                   samples.images.pixels);
    if (recipe.fields.empty())
        return samples;
    samples.vectors.rows = count;
    samples.vectors.columns = countOf(recipe.fields);
    readBlocks(database, vectorBlocks, role, std::int64_t{count} * samples.vectors.columns, samples.vectors.values);
    return samples;
}

void writeClassNames(Database& database, const char* insertion, const std::vector<std::string>& classes, int first) {
    Statement insert(database, insertion);
    for (int sample = 0; sample < countOf(classes); ++sample)
        if (!classes[sample].empty())
            insert.run(first + sample, classes[sample]);
}

/// Empty if no sample has one.
std::vector<std::string> readClassNames(Database& database, const char* query, int count) {
    std::vector<std::string> classes;
    for (Statement row(database, query); row.next();) {
        classes.resize(count);
        classes[row.index(0, count)] = row.text(1);
    }
    return classes;
}

} // namespace

void appendSamples(Database& database, const SampleSet& samples, int first) {
    writeSet(database, "samples", samples, first);
}

SampleSet readSamples(Database& database, const Origin& origin) {
    SampleSet samples =
        readSet(database, "samples", origin.recipe, origin.catalogue.count(), origin.recipe.hasImages());
    samples.sameness = {origin.orientationMatters, origin.recipe.images.padZoom.has_value()};
    for (const Source& source : std::span(origin.catalogue.sources).subspan(1))
        samples.additions.push_back(source.first);
    return samples;
}

void writeTestSet(Database& database, const TestSet& test) {
    writeSet(database, "test", test.samples, 0);
    writeClassNames(database, "INSERT INTO test_classes VALUES (?, ?)", test.classes, 0);
}

TestSet readTestSet(Database& database, const Recipe& recipe) {
    const int count = testSetSize(database, recipe);
    TestSet test{readSet(database, "test", recipe, count, recipe.fields.empty()),
                 readClassNames(database, "SELECT sample, name FROM test_classes", count)};
    test.classes.resize(count);
    return test;
}

int testSetSize(Database& database, const Recipe& recipe) {
    if (!recipe.fields.empty())
        return static_cast<int>(storedBytes(database, vectorBlocks, "test") / sizeof(float) / recipe.fields.size());
    Statement set(database, "SELECT count FROM image_sets WHERE role = 'test'");
    return set.next() ? set.index(0, maxSamples + 1) : 0;
}

void writeTrueClasses(Database& database, const std::vector<std::string>& classes, int first) {
    writeClassNames(database, "INSERT INTO true_classes VALUES (?, ?)", classes, first);
}

std::vector<std::string> readTrueClasses(Database& database, int sampleCount) {
    return readClassNames(database, "SELECT sample, name FROM true_classes", sampleCount);
}

} // namespace fuzzyscope
