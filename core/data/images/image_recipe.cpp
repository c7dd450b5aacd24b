#include "core/data/images/image_recipe.h"

#include "core/base/large_memory.h"
#include "core/base/matrix.h"
#include "core/base/ranks.h"

#include <map>

namespace fuzzyscope {

namespace {

bool needsContrast(const Raster& raster) {
    return raster.isStack || !raster.wide.empty();
}

/// Grey that was stored as colour comes back from JPEG with a little noise.
bool showsColour(const Raster& raster) {
    if (raster.colours() != 3)
        return false;
    const float noise = raster.wide.empty() ? 6 : 0;
    for (int index = 0; index < raster.shape.values(); index += raster.shape.channels)
        if (std::abs(raster.at(index) - raster.at(index + 1)) > noise ||
            std::abs(raster.at(index + 2) - raster.at(index + 1)) > noise)
            if (!raster.hasAlpha || raster.at(index + 3) > 0)
                return true;
    return false;
}

std::optional<double> visibleBrightness(const Raster& raster) {
    double sum = 0;
    double cover = 0;
    bool isOpaque = true;
    for (int index = 0; raster.hasAlpha && index < raster.shape.values(); index += raster.shape.channels) {
        const double alpha = raster.at(index + raster.colours());
        isOpaque = isOpaque && alpha > 254;
        cover += alpha;
        for (int colour = 0; colour < raster.colours(); ++colour)
            sum += alpha * raster.at(index + colour) / raster.colours();
    }
    return isOpaque || cover == 0 ? std::nullopt : std::optional(sum / cover / (raster.wide.empty() ? 1 : 257));
}

/// Hot and dead pixels are left out.
std::optional<ValueRange> usualValues(const Raster& raster, int channel) {
    const int pixels = raster.shape.height * raster.shape.width;
    std::vector<float> values;
    for (int pixel = 0; pixel < pixels; pixel += pixels / 200'000 * 2 + 1)
        if (const float value = raster.at(pixel * raster.shape.channels + channel); std::isfinite(value))
            values.push_back(value);
    if (values.empty())
        return std::nullopt;
    const auto ranked = [&](std::size_t rank) { return double{valueAtRank(values, rank)}; };
    const std::size_t outliers = std::min(values.size() / 100, 3 + values.size() / 2000);
    const ValueRange usual{ranked(outliers), ranked(values.size() - 1 - outliers)};
    // A few dots on an even ground are the picture.
    return usual.low < usual.high ? usual : ValueRange{ranked(0), ranked(values.size() - 1)};
}

/// Nearly the whole of 12 or 16 bits is taken for all of them, so that such images match their 8-bit copies.
ValueRange roundedOut(ValueRange range) {
    if (range.low > 0 && range.low < 0.02 * range.high)
        range.low = 0;
    for (const double full : {1, 255, 1023, 4095, 16'383, 65'535})
        if (range.low == 0 && range.high <= full && range.high > 0.9 * full)
            range.high = full;
    return range.nonEmpty();
}

std::vector<ValueRange> contrastOf(const std::vector<ImageTraits>& some, int channels) {
    std::vector<ValueRange> ranges(channels, {HUGE_VAL, -HUGE_VAL});
    for (const ImageTraits& traits : some) {
        if (traits.isStack && countOf(traits.values) != channels)
            continue;
        for (int from = 0; from < countOf(traits.values); ++from)
            for (int to = 0; to < channels; ++to)
                if (to == from || !traits.isStack) // Red, green and blue share a range, or the hues would shift.
                    ranges[to] = {std::min(ranges[to].low, traits.values[from].low),
                                  std::max(ranges[to].high, traits.values[from].high)};
    }
    if (ranges[0].low > ranges[0].high)
        return {};
    std::ranges::transform(ranges, ranges.begin(), roundedOut);
    return ranges;
}

/// Those of the commonest kind of stack, or else 3 if there is any colour.
int channelsFor(const std::vector<ImageTraits>& some, bool grey) {
    std::map<int, int> stacks;
    for (const ImageTraits& traits : some)
        ++stacks[traits.isStack ? traits.shape.channels : 0];
    if (const int commonest =
            std::ranges::max_element(stacks, {}, [](const auto& entry) { return entry.second; })->first;
        commonest > 0)
        return commonest;
    return !grey && std::ranges::any_of(some,
                                        [](const ImageTraits& own) { return !own.isStack && own.shape.channels == 3; })
               ? 3
               : 1;
}

/// Small images stay as they are. Training on more than 48 pixels takes long and seldom gains, and many images get
/// fewer, to fit in 2 GiB.
double sideFor(ImageShape original, int count, bool onlyShown) {
    constexpr double memory = 2.0 * (1U << 30U);
    const double longer = std::max(original.height, original.width);
    const double wanted = onlyShown ? std::min(longer, 96.0) : longer <= 64 ? longer : 48;
    const double affordable = longer * std::sqrt(memory / count / original.height / original.width / original.channels);
    return std::floor(std::min(wanted, std::max(affordable, 32.0)));
}

} // namespace

ImageTraits traitsOf(const Raster& raster) {
    const auto full = [&](int side) { return static_cast<int>(std::lround(side * raster.reduction)); };
    ImageTraits traits{{full(raster.shape.height), full(raster.shape.width),
                        raster.isStack        ? raster.colours()
                        : showsColour(raster) ? 3
                                              : 1},
                       raster.isStack,
                       {},
                       visibleBrightness(raster)};
    for (int channel = 0; needsContrast(raster) && channel < raster.colours(); ++channel)
        traits.values.push_back(usualValues(raster, channel).value_or(ValueRange{0, 0}));
    return traits;
}

ImageRecipe chooseRecipe(const std::vector<ImageTraits>& some, int count, const ImageWishes& wishes) {
    // Padding must hold the largest image. Scaling suits the usual one.
    const auto typical = [&](int ImageShape::*side) {
        std::vector<int> sides(some.size());
        std::ranges::transform(some, sides.begin(), [&](const ImageTraits& traits) { return traits.shape.*side; });
        std::ranges::sort(sides);
        return wishes.pad ? sides.back() : sides[sides.size() / 2];
    };
    const ImageShape original{typical(&ImageShape::height), typical(&ImageShape::width),
                              channelsFor(some, wishes.grey)};
    const double longer = std::max(original.height, original.width);
    const double side = wishes.side ? *wishes.side : sideFor(original, count, wishes.onlyShown);
    const double zoom = wishes.pad ? std::min(side / longer, 1.0) : side / longer;
    const auto working = [&](int own) { return std::max(1, static_cast<int>(std::lround(own * side / longer))); };
    ImageRecipe recipe{{working(original.height), working(original.width), original.channels},
                       wishes.pad ? std::optional(zoom) : std::nullopt,
                       wishes.firstPageOnly};
    completeRecipe(recipe, some);
    return recipe;
}

void completeRecipe(ImageRecipe& recipe, const std::vector<ImageTraits>& some) {
    if (recipe.contrast.empty())
        recipe.contrast = contrastOf(some, recipe.shape.channels);
    ValueRange visible{HUGE_VAL, -HUGE_VAL};
    for (const ImageTraits& traits : some)
        if (traits.visible)
            visible = {std::min(visible.low, *traits.visible), std::max(visible.high, *traits.visible)};
    // White, unless that would swallow something; then black, unless that would too.
    if (!recipe.backdrop && visible.low <= visible.high)
        recipe.backdrop = visible.high < 215 ? 255 : visible.low > 40 ? 0 : 128;
}

void requireSameContrast(const ImageRecipe& recipe, const std::vector<ImageTraits>& some, const std::string& name) {
    const std::vector<ValueRange> found = contrastOf(some, recipe.shape.channels);
    if (found.empty() || found.size() != recipe.contrast.size())
        return;
    // One stain may well be absent, but not all of them.
    bool isBlack = true;
    for (std::size_t channel = 0; channel < found.size(); ++channel) {
        const auto [low, high] = recipe.contrast[channel];
        isBlack = isBlack && found[channel].high < low + (high - low) / 500;
        if (found[channel].low > high || found[channel].high > low + 8 * (high - low) ||
            (isBlack && channel + 1 == found.size()))
            throw Error(name, " has values from ", found[channel].low, " to ", found[channel].high,
                        ", but the project's images run from ", low, " to ", high);
    }
}

bool isSurprise(const Raster& raster, const ImageRecipe& recipe, const ImageWishes& wishes) {
    const double zoom = recipe.padZoom.value_or(0) * raster.reduction;
    return (needsContrast(raster) && recipe.contrast.empty()) || (!recipe.backdrop && visibleBrightness(raster)) ||
           zoom * raster.shape.height > recipe.shape.height + 0.5 ||
           zoom * raster.shape.width > recipe.shape.width + 0.5 ||
           (recipe.shape.channels == 1 && !wishes.grey && showsColour(raster));
}

ImageSet blankImages(ImageShape shape, int count) {
    if (std::int64_t{shape.height} * shape.width * shape.channels > maxImageValues)
        throw Error("working copies of ", shape.text(), " would pass the limit of ", maxImageValues,
                    " values; choose a smaller size");
    const std::size_t size = static_cast<std::size_t>(count) * shape.values();
    if (size > maxUnpackedBytes)
        throw Error(count, " working copies of ", shape.text(), " would pass the limit of ", maxUnpackedBytes >> 30U,
                    " GiB; choose a smaller size");
    return {shape, {}, zerosOnHugePages<std::uint8_t>(size)};
}

} // namespace fuzzyscope
