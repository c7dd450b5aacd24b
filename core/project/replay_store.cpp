#include "core/project/replay_store.h"

#include "core/project/checksums.h"
#include "core/project/project_file.h"
#include "core/project/safetensors.h"

namespace fuzzyscope {

void writeReplay(Database& database, std::int64_t run, const Replay& replay) {
    Weights arrays;
    for (int index = 0; index < replay.frameCount(); ++index) {
        const ReplayFrame& frame = replay.frame(index);
        arrays[concat(index, ".epoch")] = {{1, 1}, {static_cast<float>(frame.epoch)}};
        // A float holds every sample's number exactly.
        arrays[concat(index, ".samples")] = {{frame.spots.rows, 1}, {frame.samples.begin(), frame.samples.end()}};
        arrays[concat(index, ".spots")] = arrayOf(frame.spots);
        arrays[concat(index, ".centres")] = arrayOf(frame.terms.centres);
        arrays[concat(index, ".shapes")] = arrayOf(frame.terms.shapes);
    }
    const std::vector<std::byte> bytes = toSafetensors(arrays);
    addExploringTables(database);
    Statement(database, "REPLACE INTO replays VALUES (?, ?)").run(run, bytes);
    writeChecksum(database, concat("replay ", run), bytes);
}

Replay readReplay(Database& database, std::int64_t run, Falloff falloff, int sampleCount, int termCount) {
    Replay replay;
    if (!database.hasTable("replays"))
        return replay;
    Statement row(database, "SELECT frames FROM replays WHERE run = ?", run);
    if (!row.next())
        return replay;
    const std::span<const std::byte> bytes = checked(database, concat("replay ", run), row.blob(0));
    Weights arrays = database.decoded([&] { return fromSafetensors(bytes); });
    const auto require = [&](bool holds) { database.require(holds, "its replay does not fit its map"); };

    for (int index = 0; arrays.contains(concat(index, ".epoch")); ++index) {
        const auto take = [&](const char* part, int columns) {
            std::vector<float>& values = arrays[concat(index, '.', part)].values;
            Matrix matrix(countOf(values) / columns, columns);
            require(values.size() == matrix.values.size());
            matrix.values = std::move(values);
            return matrix;
        };
        const Matrix epoch = take("epoch", 1);
        require(epoch.rows == 1 && epoch(0, 0) >= 0);
        ReplayFrame frame{epoch(0, 0), {}, take("spots", 2), {take("centres", 2), take("shapes", 4), falloff}};
        for (const Matrix samples = take("samples", 1); const float sample : samples.values) {
            require(sample >= 0 && sample < static_cast<float>(sampleCount));
            frame.samples.push_back(static_cast<int>(sample));
        }
        require(frame.spots.rows == countOf(frame.samples) && frame.terms.shapes.rows == frame.terms.count() &&
                frame.terms.count() <= termCount);
        replay.add(std::move(frame));
    }
    return replay;
}

} // namespace fuzzyscope
