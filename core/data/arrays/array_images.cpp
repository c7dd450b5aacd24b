#include "core/data/arrays/array_images.h"

#include "core/data/arrays/array_contents.h"
#include "core/data/images/working_copy.h"

namespace fuzzyscope {

namespace {

constexpr ValueRange unitRange{0, 1};
constexpr ValueRange byteRange{0, 255};

bool isUsual(ValueRange range) {
    return range == unitRange || range == byteRange;
}

/// Whether the values that were found reach at least `filled` of the way up the range, and pass its ends by at most
/// `overshoot` of it, as they do after resizing.
bool fits(ValueRange found, ValueRange range, double filled, double overshoot) {
    const double span = range.high - range.low;
    return found.low >= range.low - overshoot * span && found.high <= range.high + overshoot * span &&
           (found.high >= range.low + filled * span || found.low == found.high);
}

ValueRange chooseRange(const ArrayFile& array, ValueRange found, std::optional<ValueRange> known) {
    // Only NumPy's bytes are ever masks of 0 and 1.
    if (array.type.isByte() && isUsual(known.value_or(byteRange)))
        return array.isNumpy && found.high == 1 ? unitRange : byteRange;
    if (known && !isUsual(*known)) {
        // Values that end at exactly 1 were scaled to it, unlike the project's.
        const bool isOtherScale =
            found.high == 1 && (found.low == 0 || found.low == -1) && !fits(*known, found, 0.8, 0.2);
        if (fits(found, *known, 0.02, 1) && !isOtherScale)
            return *known;
    } else {
        for (const ValueRange usual : {unitRange, byteRange})
            if (fits(found, usual, known ? 0.05 : 0.5, 0.25))
                return usual;
    }
    if (known)
        throw Error(array.name, " has values from ", found.low, " to ", found.high,
                    ", but the project's images run from ", known->low, " to ", known->high);
    return found.nonEmpty();
}

ValueRange extremesOf(const ArrayFile& array, const Job& job) {
    ValueRange found{HUGE_VAL, -HUGE_VAL};
    const auto widen = [&](const auto& values) {
        auto lowest = values[0];
        auto highest = lowest;
        for (const auto value : values) {
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
        found = {std::min<double>(found.low, lowest), std::max<double>(found.high, highest)};
    };
    std::vector<float> values;
    forEachBlock(array, job, [&](int first, std::span<const std::uint8_t> bytes) {
        if (array.type.isByte())
            return widen(bytes);
        decodeNumbers(array.type, bytes, values);
        requireFinite(array, first, values);
        widen(values);
    });
    return found;
}

/// Of each value with the one that lies `lag` after it, over all rows.
double correlationAt(const Matrix& rows, int lag) {
    const double mean =
        std::reduce(rows.values.begin(), rows.values.end(), 0.0) / static_cast<double>(rows.values.size());
    double together = 0;
    double apart = 0;
    for (int row = 0; row < std::min(rows.rows, 300); ++row) {
        for (int place = lag; place < rows.columns; ++place) {
            const double one = rows(row, place) - mean;
            const double other = rows(row, place - lag) - mean;
            together += one * other;
            apart += (one * one + other * other) / 2;
        }
    }
    return apart > 0 ? together / apart : 0;
}

/// For work whose errors give only the reason.
template <typename Work>
auto naming(const ArrayFile& array, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(array.name, ": ", error.what());
    }
}

void moveChannelsLast(std::span<const std::uint8_t> planes, int channels, std::span<std::uint8_t> pixels) {
    const std::size_t area = planes.size() / channels;
    for (int channel = 0; channel < channels; ++channel)
        for (std::size_t pixel = 0; pixel < area; ++pixel)
            pixels[pixel * channels + channel] = planes[channel * area + pixel];
}

} // namespace

PictureLayout layoutOfAxes(const ArrayFile& array) {
    const std::vector<std::size_t>& sizes = array.sizes;
    if (sizes.size() > 4)
        throw Error(array.name, " has ", sizes.size(), " dimensions; images have 3, or 4 with channels");
    const auto size = [&](std::size_t axis) { return axis < sizes.size() ? static_cast<int>(sizes[axis]) : 1; };
    const bool isPlanar = size(3) > 4 && size(1) < size(3);
    const ImageShape shape = isPlanar ? ImageShape{size(2), size(3), size(1)} : ImageShape{size(1), size(2), size(3)};
    if (shape.channels > maxChannels)
        throw Error(array.name, " has more than ", maxChannels, " channels, which is the limit");
    return {shape, isPlanar};
}

std::optional<PictureLayout> layoutOfRows(const Matrix& rows, bool isSure) {
    std::optional<PictureLayout> best;
    double bestLead = -HUGE_VAL;
    for (const auto& [channels, isPlanar] : {std::pair(1, false), {3, false}, {3, true}}) {
        const int side = static_cast<int>(std::lround(std::sqrt(rows.columns / channels)));
        if (side * side * channels != rows.columns || (side < 8 && !isSure))
            continue;
        // A smooth curve is also like itself further on, but only a picture is more so a whole line on than half of
        // one.
        const int step = isPlanar ? 1 : channels;
        const double below = correlationAt(rows, side * step);
        const double lead = below - correlationAt(rows, side / 2 * step);
        if (lead > bestLead && (isSure || (below > 0.4 && lead > 0.05 && correlationAt(rows, step) > 0.3))) {
            best = {{side, side, channels}, isPlanar};
            bestLead = lead;
        }
    }
    return best;
}

ImageSet imagesIn(const ArrayFile& array, const PictureLayout& layout, const ImageRecipe& recipe,
                  std::optional<ValueRange> known, const Job& job) {
    // This also shows that the images are there, before they are given memory.
    const ValueRange range = chooseRange(array, extremesOf(array, {.stop = job.stop}), known);
    ImageSet images = naming(array, [&] { return blankImages(recipe.shape, array.rows()); });
    images.range = range;
    const ImageShape shape = layout.shape;
    const ImageRecipe scalingOnly{.shape = recipe.shape, .padZoom = recipe.padZoom};
    std::vector<float> values;
    std::vector<std::uint8_t> scaled;
    forEachBlock(array, job, [&](int firstRow, std::span<const std::uint8_t> bytes) {
        if (!array.type.isByte() || range != byteRange) {
            decodeNumbers(array.type, bytes, values);
            scaled.resize(values.size());
            std::ranges::transform(values, scaled.begin(),
                                   [low = range.low, scale = 255 / (range.high - range.low)](float value) {
                                       return toByte(static_cast<float>((value - low) * scale));
                                   });
            bytes = scaled;
        }
        if (shape == recipe.shape && !layout.isPlanar)
            return void(std::copy_n(bytes.data(), bytes.size(), images.image(firstRow).data()));
        job.share(countOf(bytes) / shape.values(), std::max(1, 200'000 / shape.values()), [&](int first, int count) {
            Raster raster{.shape = shape,
                          .isStack = shape.channels != 1 && shape.channels != 3,
                          .bytes = std::vector<std::uint8_t>(shape.values())};
            for (int row = first; row < first + count; ++row) {
                const auto own = bytes.subspan(row * raster.bytes.size(), raster.bytes.size());
                moveChannelsLast(own, layout.isPlanar ? shape.channels : 1, raster.bytes);
                naming(array, [&] { makeWorkingCopy(raster, scalingOnly, images.image(firstRow + row)); });
            }
        });
    });
    return images;
}

} // namespace fuzzyscope
