#pragma once

#include "core/data/dataset.h"
#include "core/data/metadata.h"

namespace fuzzyscope::testing {

/// Reads a file as samples, as labels and as metadata, and returns how many of those went well. Anything but an Error
/// gets through, and so does a std::logic_error if what was read does not hang together.
inline int readEveryWay(const std::filesystem::path& file) {
    const Catalogue twoFiles{{{0, 2, "/folder", "", {"0", "a/1.png"}}}};
    int read = 0;
    const auto attempt = [&](const auto& isSound) {
        try {
            if (!isSound())
                throw std::logic_error("a reader gave something unsound");
            ++read;
        } catch (const Error&) {
            // Refusing is the other right answer.
        }
    };
    attempt([&] {
        const Dataset data = readDataset({file});
        const int count = data.catalogue.count();
        return count > 0 && data.samples.count() == count && allFinite(data.samples.vectors.values) &&
               std::ranges::all_of(data.labels,
                                   [&](const LabelRow& row) { return row.sample >= 0 && row.sample < count; });
    });
    attempt([&] {
        return std::ranges::all_of(readLabelFile(file, twoFiles), [](const LabelRow& row) {
            return (row.sample == 0 || row.sample == 1) && row.value >= 0 && row.value <= 1;
        });
    });
    std::vector<std::string> notes;
    attempt([&] { return readMetadata(file, twoFiles, notes).rows() == 2; });
    return read;
}

} // namespace fuzzyscope::testing
