#include "core/data/images/image_folder.h"

#include "core/base/large_memory.h"
#include "core/base/ranks.h"
#include "core/base/shuffle.h"
#include "core/data/images/working_copy.h"

#include <map>
#include <mutex>
#include <set>

namespace fuzzyscope {

namespace {

bool isLitter(std::string_view name) {
    return name.starts_with('.') || name == "__MACOSX" || name == "@eaDir" || name == "Thumbs.db" ||
           name == "desktop.ini";
}

/// Reads many files side by side, and keeps why some could not be.
class FileReader {
public:
    FileReader(const ImageListing& listing, const Job& job) : m_listing(listing), m_job(job) {}

    /// Calls take(index, raster) for each of `places` that can be read.
    template <typename Take>
    void read(std::span<const int> places, const RasterWishes& wishes, const Job& job, const Take& take) {
        const int pieceSize = std::clamp(countOf(places) / 500, 1, 32);
        job.shareReporting(countOf(places), pieceSize, [&](int first, int count) {
            for (int index = first; index < first + count; ++index) {
                try {
                    take(index, readRaster(m_listing.folder.native() + '/' + m_listing.files[places[index]], wishes));
                } catch (const Error& error) {
                    const std::scoped_lock lock(mutex);
                    reasons[places[index]] = error.what();
                }
            }
        });
    }

    /// Of some readable images, taken at random. A contrast is chosen from more of them than a size is.
    std::vector<ImageTraits> probe(const RasterWishes& wishes) {
        constexpr std::size_t atOnce = 16;
        const std::vector<int> order = shuffledRange(countOf(m_listing.files), 1);
        std::vector<ImageTraits> found;
        const auto isEnough = [&] {
            const bool arePlain =
                std::ranges::all_of(found, [](const ImageTraits& own) { return own.values.empty() && !own.visible; });
            return found.size() >=
                   std::clamp<std::size_t>(order.size() / (arePlain ? 20 : 4), (arePlain ? 1 : 3) * atOnce, 128);
        };
        for (std::span left(order); !left.empty() && !isEnough();) {
            std::vector<ImageTraits> some(std::min(atOnce, left.size()), {.shape = {0, 0}});
            read(left.first(some.size()), wishes, {m_job.threads, m_job.stop},
                 [&](int index, const Raster& raster) { some[index] = traitsOf(raster); });
            left = left.subspan(some.size());
            std::ranges::copy_if(some, std::back_inserter(found),
                                 [](const ImageTraits& own) { return own.shape.width > 0; });
        }
        return found;
    }

    [[noreturn]] void failForAll() const {
        throw Error("no image in ", m_listing.folder.string(), " can be read; the first is ",
                    readableName(m_listing.files[reasons.begin()->first]), ": ", reasons.begin()->second);
    }

    std::mutex mutex;
    std::map<int, std::string> reasons;

private:
    const ImageListing& m_listing;
    const Job& m_job;
};

} // namespace

ImageListing listImages(const std::filesystem::path& path, const Job& job) {
    const std::filesystem::path whole = absolute(path).lexically_normal();
    if (!is_directory(whole))
        return {whole.parent_path(), {whole.filename().string()}};
    ImageListing listing{whole.has_filename() ? whole : whole.parent_path()};
    std::set<std::filesystem::path> seen;
    // Links come last, so that a folder that is also linked to keeps its own name.
    std::set<std::pair<bool, std::string>> waiting{{false, ""}};
    while (!waiting.empty()) {
        const auto [isLinked, within] = waiting.extract(waiting.begin()).value();
        std::error_code error;
        if (!seen.insert(weakly_canonical(listing.folder / within, error)).second)
            continue;
        for (std::filesystem::directory_iterator entry(listing.folder / within, error), end; !error && entry != end;
             entry.increment(error)) {
            if (job.stop.stop_requested())
                throw Cancelled();
            const std::string& own = entry->path().native();
            const std::string name = own.substr(own.rfind('/') + 1);
            if (isLitter(name))
                continue;
            if (std::error_code broken; entry->is_directory(broken))
                waiting.emplace(isLinked || entry->is_symlink(broken), within + name + '/');
            else if (hasImageExtension(name) || startsLikeAnImage(entry->path()))
                listing.files.push_back(within + name);
            else
                ++listing.others;
            if (listing.files.size() > maxSamples)
                throw Error(path.string(), " has more than ", maxSamples, " images, which is the limit");
        }
        if (error && within.empty())
            throw Error("cannot read ", path.string(), ": ", error.message());
        if (error)
            listing.skipped.push_back({readableName(within), "the folder cannot be read: " + error.message()});
    }
    if (listing.files.empty())
        throw Error(path.string(), " holds no ", imageFormatNames(), " images");
    std::ranges::sort(listing.files);
    return listing;
}

FolderImages readImageFiles(const ImageListing& listing, const ImageWishes& wishes, const ImageRecipe* known,
                            std::optional<int> most, const Job& job) {
    const int count = countOf(listing.files);
    keepFreedMemory();
    FileReader reader(listing, job);
    std::vector<ImageTraits> traits = reader.probe(
        known == nullptr ? RasterWishes{2 * wishes.side.value_or(64), wishes.firstPageOnly} : known->decoding());
    if (traits.empty())
        reader.failForAll();
    if (known != nullptr)
        requireSameContrast(*known, traits, listing.folder.string());
    const auto recipeSoFar = [&] {
        ImageRecipe recipe = known == nullptr ? chooseRecipe(traits, count, wishes) : *known;
        completeRecipe(recipe, traits);
        return recipe;
    };
    FolderImages result{.recipe = recipeSoFar(), .skipped = listing.skipped};
    const std::vector<int> places = scatteredAmong(count, most.value_or(count));

    // If the probe missed colour, a larger image or another depth, all is read once more with that in mind.
    for (const bool isLast : {false, true}) {
        result.images = {};
        result.images = blankImages(result.recipe.shape, countOf(places));
        std::map<int, ImageTraits> surprises;
        reader.reasons.clear();
        reader.read(places, result.recipe.decoding(), job, [&](int index, const Raster& raster) {
            makeWorkingCopy(raster, result.recipe, result.images.image(index));
            if (isLast || !isSurprise(raster, result.recipe, wishes))
                return;
            ImageTraits own = traitsOf(raster);
            const std::scoped_lock lock(reader.mutex);
            surprises[index] = std::move(own);
        });
        for (auto& [index, own] : surprises)
            traits.push_back(std::move(own));
        if (const ImageRecipe better = recipeSoFar(); std::exchange(result.recipe, better) == better)
            break;
    }

    for (int index = 0; index < countOf(places); ++index) {
        if (const auto failure = reader.reasons.find(places[index]); failure != reader.reasons.end()) {
            result.skipped.push_back({readableName(listing.files[places[index]]), failure->second});
            continue;
        }
        if (countOf(result.places) < index)
            std::ranges::copy(result.images.image(index), result.images.image(countOf(result.places)).begin());
        result.places.push_back(places[index]);
    }
    if (result.places.empty())
        reader.failForAll();
    result.images.pixels.resize(result.places.size() * result.recipe.shape.values());
    return result;
}

} // namespace fuzzyscope
