#include "core/workflow/newcomers.h"

#include "core/base/bytes.h"
#include "core/data/images/working_copy.h"

#include <unordered_map>
#include <unordered_set>

namespace fuzzyscope {

namespace {

template <typename Value>
void keepRows(std::vector<Value>& values, std::size_t rowLength, const std::vector<int>& rows) {
    if (values.empty())
        return;
    for (std::size_t place = 0; place < rows.size(); ++place)
        if (std::cmp_not_equal(place, rows[place]))
            std::ranges::move(std::span(values).subspan(rows[place] * rowLength, rowLength),
                              &values[place * rowLength]);
    values.resize(rows.size() * rowLength);
}

void keepOnly(Dataset& data, const std::vector<int>& rows) {
    Source& source = data.catalogue.sources[0];

    keepRows(data.samples.images.pixels, data.samples.images.shape.values(), rows);
    keepRows(data.samples.vectors.values, data.samples.vectors.columns, rows);
    data.samples.vectors.rows = data.samples.vectors.values.empty() ? 0 : countOf(rows);

    keepRows(source.files, 1, rows);
    source.count = countOf(rows);
}

constexpr int noSample = -1;

/// Rows have no names, so only a whole file can be known again.
std::vector<int> knownRows(const SampleSet& more, const Catalogue& present, const SampleSet& samples) {
    const auto repeats = [](const auto& own, const auto& all, std::size_t start) {
        return std::equal(own.begin(), own.end(), all.data() + start);
    };
    std::vector<int> known(more.count(), noSample);
    for (const Source& earlier : present.sources) {
        const auto first = static_cast<std::size_t>(earlier.first);
        if (earlier.count == more.count() &&
            repeats(more.images.pixels, samples.images.pixels, first * samples.images.shape.values()) &&
            repeats(more.vectors.values, samples.vectors.values, first * samples.vectors.columns))
            std::iota(known.begin(), known.end(), earlier.first);
    }
    return known;
}

/// A file is known if it is a sample's original and still has its pixels. So is a copy of one, or one that has moved,
/// unless other files only share a path with a sample: the blank wells of two plates are the same too.
std::vector<int> knownFiles(const Dataset& data, const Catalogue& present, const ImageSet& images) {
    const auto fingerprint = [](std::string_view file, std::span<const std::uint8_t> pixels) {
        const std::hash<std::string_view> hash;
        return hash(file.substr(file.rfind('/') + 1)) ^ hash(charsOf(bytesOf(pixels)));
    };
    std::unordered_multimap<std::string_view, int> byPath;
    std::unordered_map<std::size_t, int> byFingerprint;
    for (const Source& earlier : present.sources) {
        for (int place = 0; place < countOf(earlier.files); ++place) {
            byPath.emplace(earlier.files[place], earlier.first + place);
            byFingerprint.emplace(fingerprint(earlier.files[place], images.image(earlier.first + place)),
                                  earlier.first + place);
        }
    }
    const Source& source = data.catalogue.sources[0];
    std::vector<int> originals(source.count, noSample);
    std::vector<int> copies(source.count, noSample);
    bool areCopies = true;
    std::error_code error;
    for (int place = 0; place < source.count; ++place) {
        const std::span<const std::uint8_t> pixels = data.samples.images.image(place);
        for (auto [entry, end] = byPath.equal_range(source.files[place]); entry != end; ++entry)
            if (areSameImage(images.image(entry->second), pixels) && originals[place] == noSample)
                (equivalent(present.fileOf(entry->second), data.catalogue.fileOf(place), error) ? originals
                                                                                                : copies)[place] =
                    entry->second;
        if (originals[place] != noSample || copies[place] != noSample)
            continue;
        if (const auto twin = byFingerprint.find(fingerprint(source.files[place], pixels));
            twin != byFingerprint.end() && !exists(present.fileOf(twin->second), error))
            copies[place] = twin->second;
        else if (byPath.contains(source.files[place]))
            areCopies = false;
    }
    for (int place = 0; place < source.count && areCopies; ++place)
        originals[place] = originals[place] == noSample ? copies[place] : originals[place];
    return originals;
}

void choosePrefix(Dataset& data, const Catalogue& present) {
    Source& source = data.catalogue.sources[0];
    std::unordered_set<std::string> taken;
    for (int sample = 0; sample < present.count(); ++sample)
        taken.insert(present.idOf(sample));
    for (const Source& earlier : present.sources)
        if (std::error_code error; equivalent(earlier.path, source.path, error))
            source.prefix = earlier.prefix;
    const auto clashes = [&](const std::string& file) { return taken.contains(source.prefix + readableName(file)); };
    for (int attempt = 1; std::ranges::any_of(source.files, clashes); ++attempt)
        source.prefix =
            concat(readableName(source.path.filename().string()), attempt == 1 ? "" : concat('-', attempt), '/');
    for (SkippedFile& file : data.catalogue.skipped)
        file.id.insert(0, source.prefix);
    if (!source.prefix.empty() && source.count > 0)
        data.notes.push_back(concat("Other images have the same names, so the new ids begin with ", source.prefix,
                                    ", also in files that you give later."));
}

} // namespace

std::vector<int> keepNewcomers(Dataset& data, const Catalogue& present, const SampleSet& samples) {
    const bool areFiles = data.catalogue.hasFiles();
    std::vector<int> numbers =
        areFiles ? knownFiles(data, present, samples.images) : knownRows(data.samples, present, samples);
    std::vector<int> newcomers;
    for (int place = 0; place < countOf(numbers); ++place) {
        if (numbers[place] == noSample) {
            numbers[place] = present.count() + countOf(newcomers);
            newcomers.push_back(place);
        }
    }
    if (newcomers.size() < numbers.size())
        data.notes.push_back(concat("The project has ", numbers.size() - newcomers.size(), " of them already."));
    keepOnly(data, newcomers);
    if (areFiles)
        choosePrefix(data, present);
    return numbers;
}

void extendCatalogue(Catalogue& catalogue, Catalogue more) {
    std::unordered_set<std::string> fresh;
    for (int place = 0; place < more.count() && !catalogue.skipped.empty(); ++place)
        fresh.insert(more.idOf(place));
    for (const SkippedFile& file : more.skipped)
        fresh.insert(file.id);
    std::erase_if(catalogue.skipped, [&](const SkippedFile& file) { return fresh.contains(file.id); });
    catalogue.skipped.insert(catalogue.skipped.end(), more.skipped.begin(), more.skipped.end());
    if (more.count() == 0)
        return;
    more.sources[0].first = catalogue.count();
    catalogue.sources.push_back(std::move(more.sources[0]));
}

} // namespace fuzzyscope
