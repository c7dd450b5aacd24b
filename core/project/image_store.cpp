#include "core/project/image_store.h"

#include "core/base/matrix.h"

namespace fuzzyscope {
namespace {

void writeImages(Database& database, const std::string& role, const ImageSet& images) {
    constexpr int blockBytes = 4 << 20;
    const ImageShape shape = images.shape;
    Statement(database, "INSERT INTO image_sets VALUES (?, ?, ?, ?, ?, ?, ?)")
        .run(role, images.count(), shape.height, shape.width, shape.channels, images.range.low, images.range.high);
    Statement insert(database, "INSERT INTO image_blocks VALUES (?, ?, ?)");
    const int perBlock = blockBytes / shape.values();
    for (int first = 0; first < images.count(); first += perBlock) {
        const int size = std::min(perBlock, images.count() - first) * shape.values();
        insert.run(role, first, std::as_bytes(std::span(images.image(first).data(), size)));
    }
}

ImageSet readImages(Database& database, const std::string& role) {
    Statement set(database, "SELECT count, height, width, channels, low, high FROM image_sets WHERE role = ?", role);
    if (!set.next())
        return {};
    const int count = set.index(0, maxSamples + 1);
    const int height = set.index(1, maxImageValues + 1);
    const int width = set.index(2, maxImageValues / std::max(height, 1) + 1);
    ImageSet images{{height, width, set.index(3, maxChannels + 1)}, {set.real(4), set.real(5)}, {}};

    // The size is checked before it is trusted with memory.
    const std::int64_t size = std::int64_t{count} * images.shape.values();
    Statement stored(database, "SELECT sum(length(pixels)) FROM image_blocks WHERE role = ?", role);
    database.require(stored.next() && size > 0 && stored.integer(0) == size, "some of its images are missing");
    images.pixels.reserve(size);
    for (Statement block(database, "SELECT pixels FROM image_blocks WHERE role = ? ORDER BY first", role);
         block.next();) {
        const std::span<const std::byte> bytes = block.blob(0);
        const auto* const begin = reinterpret_cast<const std::uint8_t*>(bytes.data());
        images.pixels.insert(images.pixels.end(), begin, begin + bytes.size());
    }
    return images;
}

void writeClassNames(Database& database, const char* insertion, const std::vector<std::string>& classes) {
    Statement insert(database, insertion);
    for (int sample = 0; sample < countOf(classes); ++sample)
        if (!classes[sample].empty())
            insert.run(sample, classes[sample]);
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

void writeSamples(Database& database, const ImageSet& images) {
    writeImages(database, "samples", images);
}

ImageSet readSamples(Database& database) {
    ImageSet images = readImages(database, "samples");
    database.require(images.count() > 0, "it has no samples");
    return images;
}

void writeTestSet(Database& database, const TestSet& test) {
    writeImages(database, "test", test.images);
    writeClassNames(database, "INSERT INTO test_classes VALUES (?, ?)", test.classes);
}

TestSet readTestSet(Database& database) {
    TestSet test{readImages(database, "test"), {}};
    test.classes = readClassNames(database, "SELECT sample, name FROM test_classes", test.images.count());
    test.classes.resize(test.images.count());
    return test;
}

int testSetSize(Database& database) {
    Statement set(database, "SELECT count FROM image_sets WHERE role = 'test'");
    return set.next() ? set.index(0, maxSamples + 1) : 0;
}

void writeTrueClasses(Database& database, const std::vector<std::string>& classes) {
    writeClassNames(database, "INSERT INTO true_classes VALUES (?, ?)", classes);
}

std::vector<std::string> readTrueClasses(Database& database, int sampleCount) {
    return readClassNames(database, "SELECT sample, name FROM true_classes", sampleCount);
}

} // namespace fuzzyscope
