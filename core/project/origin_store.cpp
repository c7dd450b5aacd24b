#include "core/project/origin_store.h"

#include "core/base/bytes.h"
#include "core/project/checksums.h"
#include "core/project/json_fields.h"
#include "core/project/project_file.h"

namespace fuzzyscope {

template <typename Visit>
void forEachField(ImageShape& shape, const Visit& visit) {
    visit("height", shape.height);
    visit("width", shape.width);
    visit("channels", shape.channels);
}

template <typename Visit>
void forEachField(ValueRange& range, const Visit& visit) {
    visit("low", range.low);
    visit("high", range.high);
}

template <typename Visit>
void forEachField(VectorField& field, const Visit& visit) {
    visit("column", field.column);
    visit("category", field.category);
    visit("is_flag", field.isFlag);
    visit("offset", field.offset);
    visit("scale", field.scale);
}

template <typename Visit>
void forEachField(Recipe& recipe, const Visit& visit) {
    visit("shape", recipe.images.shape);
    visit("pad_zoom", recipe.images.padZoom);
    visit("first_page_only", recipe.images.firstPageOnly);
    visit("contrast", recipe.images.contrast);
    visit("backdrop", recipe.images.backdrop);
    visit("array_shape", recipe.arrayShape);
    visit("array_range", recipe.arrayRange);
    visit("fields", recipe.fields);
}

namespace {

/// Each is followed by a zero byte.
std::string packed(const std::vector<std::string>& texts) {
    std::string bytes;
    for (const std::string& text : texts)
        bytes.append(text).push_back('\0');
    return bytes;
}

std::vector<std::string> unpacked(std::span<const std::byte> blob) {
    std::vector<std::string> texts;
    std::string_view left = charsOf(blob);
    for (std::size_t end = left.find('\0'); end != std::string_view::npos; end = left.find('\0')) {
        texts.emplace_back(left.substr(0, end));
        left.remove_prefix(end + 1);
    }
    return texts;
}

std::filesystem::path homeOf(const std::filesystem::path& project) {
    return absolute(project).lexically_normal().parent_path();
}

bool isSound(const Recipe& recipe) {
    const auto isSoundShape = [](ImageShape shape, std::int64_t mostValues) {
        return std::min(shape.height, shape.width) >= 0 && shape.channels >= 1 && shape.channels <= maxChannels &&
               std::int64_t{shape.height} * shape.width <= mostValues / shape.channels;
    };
    return isSoundShape(recipe.images.shape, maxImageValues) && recipe.images.padZoom.value_or(1) > 0 &&
           isSoundShape(recipe.arrayShape.value_or(ImageShape()), maxRasterValues) &&
           countOf(recipe.fields) <= maxVectorLength && (recipe.hasImages() || !recipe.fields.empty());
}

int readSampleCount(Database& database) {
    Statement row(database, database.hasTable("sources") ? "SELECT sum(count) FROM sources"
                                                         : "SELECT count FROM image_sets WHERE role = 'samples'");
    database.require(row.next(), "it has no samples");
    return row.index(0, maxSamples + 1);
}

/// Format 1 has only images from one array, at their own size.
Origin originOfFormatOne(Database& database) {
    Statement set(database, "SELECT height, width, channels, low, high FROM image_sets WHERE role = 'samples'");
    database.require(set.next(), "it has no samples");
    const ImageShape shape{set.index(0, maxImageValues + 1), set.index(1, maxImageValues + 1),
                           set.index(2, maxChannels + 1)};
    return {{{shape}, shape, {set.real(3), set.real(4)}}, Catalogue::ofRows(readSampleCount(database))};
}

Catalogue readCatalogue(Database& database, const std::filesystem::path& project) {
    Catalogue catalogue;
    for (Statement row(database, "SELECT first, count, path, relative_path, prefix, files FROM sources ORDER BY first");
         row.next();) {
        Source source{catalogue.count(), row.index(1, maxSamples + 1 - catalogue.count()), row.text(2), row.text(4),
                      unpacked(checked(database, concat("file names from ", row.integer(0)), row.blob(5)))};
        database.require(row.integer(0) == source.first &&
                             (source.files.empty() || countOf(source.files) == source.count),
                         "its list of samples does not add up");
        const std::filesystem::path beside = (homeOf(project) / row.text(3)).lexically_normal();
        if (std::error_code error; !source.files.empty() && !exists(source.path / source.files[0], error) &&
                                   exists(beside / source.files[0], error))
            source.path = beside.has_filename() ? beside : beside.parent_path();
        catalogue.sources.push_back(std::move(source));
    }
    for (Statement row(database, "SELECT id, reason FROM skipped_files ORDER BY rowid"); row.next();)
        catalogue.skipped.push_back({row.text(0), row.text(1)});
    return catalogue;
}

Table readMetadataColumns(Database& database, int sampleCount) {
    Table table;
    for (Statement row(database, "SELECT id, name, levels, cells FROM metadata ORDER BY id"); row.next();) {
        Column column{
            row.text(1), true, {}, unpacked(checked(database, concat("metadata texts ", row.integer(0)), row.blob(2)))};
        for (const int cell :
             valuesIn<std::int32_t>(checked(database, concat("metadata cells ", row.integer(0)), row.blob(3)))) {
            database.require(cell < countOf(column.levels), "its metadata does not make sense");
            column.values.push_back(cell < 0 ? NAN : static_cast<double>(cell));
        }
        database.require(countOf(column.values) == sampleCount, "its metadata does not fit its samples");
        table.columns.push_back(std::move(column));
    }
    return table;
}

} // namespace

Origin readOrigin(Database& database, const std::filesystem::path& project) {
    Origin origin;
    if (database.hasTable("origin")) {
        Statement row(database, "SELECT recipe, orientation_matters, revision FROM origin");
        database.require(row.next(), "it does not say how its samples were read");
        checked(database, "recipe", row.blob(0));
        origin = {database.decoded([&] { return fromJson<Recipe>(row.text(0), "its recipe"); }),
                  readCatalogue(database, project), readMetadataColumns(database, readSampleCount(database)),
                  row.integer(1) != 0, row.integer(2)};
    } else {
        origin = originOfFormatOne(database);
    }
    origin.catalogue.findKeysIn(origin.metadata);
    database.require(isSound(origin.recipe) && origin.catalogue.count() > 0, "a number in it is out of range");
    return origin;
}

void writeOrigin(Database& database, const std::filesystem::path& project, const Origin& origin) {
    if (!database.hasTable("origin"))
        addSourceTables(database);
    const std::string recipe = recipeToJson(origin.recipe);
    Statement(database, "REPLACE INTO origin (rowid, recipe, orientation_matters, revision) VALUES (1, ?, ?, ?)")
        .run(recipe, origin.orientationMatters, readOriginRevision(database) + 1);
    writeChecksum(database, "recipe", bytesOf(recipe));
    database.execute("DELETE FROM sources; DELETE FROM skipped_files; DELETE FROM metadata");
    for (const Source& source : origin.catalogue.sources) {
        const std::string files = packed(source.files);
        Statement(database, "INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?)")
            .run(source.first, source.count, bytesOf(source.path.native()),
                 bytesOf(source.path.lexically_relative(homeOf(project)).native()), source.prefix, bytesOf(files));
        writeChecksum(database, concat("file names from ", source.first), bytesOf(files));
    }
    Statement addSkipped(database, "INSERT INTO skipped_files VALUES (?, ?)");
    for (const SkippedFile& file : origin.catalogue.skipped)
        addSkipped.run(file.id, file.reason);
    for (int id = 0; id < countOf(origin.metadata.columns); ++id) {
        const Column& column = origin.metadata.columns[id];
        const std::string levels = packed(column.levels);
        std::vector<std::int32_t> cells(column.values.size());
        std::ranges::transform(column.values, cells.begin(),
                               [](double value) { return std::isnan(value) ? -1 : static_cast<int>(value); });
        Statement(database, "INSERT INTO metadata VALUES (?, ?, ?, ?)")
            .run(id, column.name, bytesOf(levels), bytesOf(cells));
        writeChecksum(database, concat("metadata texts ", id), bytesOf(levels));
        writeChecksum(database, concat("metadata cells ", id), bytesOf(cells));
    }
}

std::int64_t readOriginRevision(Database& database) {
    if (!database.hasTable("origin"))
        return 0;
    Statement row(database, "SELECT revision FROM origin");
    return row.next() ? row.integer(0) : 0;
}

void requireSampleCount(Database& database, int count) {
    if (readSampleCount(database) != count)
        throw Error("another program has added samples to ", database.name(), "; try again");
}

void requireSameOrigin(Database& database, const Origin& known) {
    if (readOriginRevision(database) != known.revision)
        throw Error("another program has changed the samples of ", database.name(), "; try again");
}

std::string recipeToJson(const Recipe& recipe) {
    return toJson(recipe).dump();
}

} // namespace fuzzyscope
