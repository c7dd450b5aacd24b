#include "core/data/dataset_readers.h"
#include "core/data/images/image_folder.h"
#include "core/data/term_names.h"

#include <set>

namespace fuzzyscope {

namespace {

/// The sub-folder at this depth that a file lies in, or nothing.
std::string_view folderAt(std::string_view file, int depth) {
    for (; depth > 0; --depth)
        file.remove_prefix(file.find('/') + 1);
    const std::size_t end = file.find('/');
    return file.substr(0, end == std::string_view::npos ? 0 : end);
}

/// The outermost sub-folders name the classes, unless they only split the data into parts that have sub-folders.
std::vector<std::string> classesOf(const std::vector<std::string>& files) {
    static const std::set<std::string> parts{"train", "training", "test", "testing", "val", "valid", "validation"};
    static const std::set<std::string> noClass{"unlabelled", "unlabeled", "_unlabelled"};
    std::set<std::string_view> outermost;
    bool isDeeper = false;
    for (const std::string& file : files) {
        outermost.insert(folderAt(file, 0));
        isDeeper = isDeeper || !folderAt(file, 1).empty();
    }
    const bool isSplit = isDeeper && std::ranges::all_of(outermost, [](std::string_view name) {
                             return name.empty() || parts.contains(nameKey(std::string(name)));
                         });
    std::vector<std::string> classes;
    std::string_view last;
    for (const std::string& file : files) {
        const std::string_view own = folderAt(file, isSplit ? 1 : 0);
        if (std::exchange(last, own) == own && !classes.empty())
            classes.push_back(classes.back());
        else if (std::string name = readableName(std::string(own)); noClass.contains(nameKey(name)))
            classes.emplace_back();
        else
            classes.push_back(std::move(name));
    }
    return classes;
}

} // namespace

std::optional<Dataset> readFolderDataset(const Reading& reading) {
    if (!is_directory(reading.path) && !startsLikeAnImage(reading.path))
        return std::nullopt;
    const ReadingWishes& wishes = reading.wishes;
    const ImageRecipe* known =
        reading.known != nullptr && reading.known->hasImages() ? &reading.known->images : nullptr;
    ImageListing listing = listImages(reading.path, reading.job);
    FolderImages read = readImageFiles(listing, wishes.images, known, wishes.mostFiles, reading.job);

    Dataset data{.samples = {std::move(read.images)},
                 .recipe = reading.known == nullptr ? Recipe() : *reading.known,
                 .catalogue = {{{.path = listing.folder}}, std::move(read.skipped)},
                 .listed = countOf(listing.files),
                 .places = std::move(read.places)};
    data.recipe.images = read.recipe;
    std::vector<std::string>& files = data.catalogue.sources[0].files;
    if (wishes.mostFiles) {
        files = std::move(listing.files);
    } else {
        for (const int place : data.places)
            files.push_back(std::move(listing.files[place]));
    }
    data.catalogue.sources[0].count = countOf(files);
    if (wishes.classesFromFolders) {
        data.labels = labelsNamed(classesOf(files), reading.path.string());
        if (data.labels.empty())
            throw Error(reading.path.string(), " has no sub-folders with images to take classes from");
    }
    if (listing.others > 0)
        data.notes.push_back(concat("Passed over ", counted(listing.others, "file"), " that no image format fits."));
    return data;
}

} // namespace fuzzyscope
