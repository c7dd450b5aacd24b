#include "core/data/images/working_copy.h"

#include "core/base/matrix.h"

namespace fuzzyscope {

namespace {

/// Gives a raster's rows in the recipe's channels, from 0 to 255.
class RowReader {
public:
    RowReader(const Raster& raster, const ImageRecipe& recipe)
        : m_raster(raster), m_channels(recipe.shape.channels),
          m_backdrop(static_cast<float>(recipe.backdrop.value_or(255))),
          m_stored(static_cast<std::size_t>(raster.shape.width) * raster.shape.channels),
          m_isStretched(!recipe.contrast.empty() && (raster.isStack || !raster.wide.empty())) {
        const bool converts = !raster.isStack && (m_channels == 1 || m_channels == 3);
        if (raster.colours() != m_channels && !converts)
            throw Error("it has ", counted(raster.colours(), "channel"), ", where the others have ", m_channels);
        if (raster.shape.channels != m_channels || raster.hasAlpha)
            m_converted.resize(static_cast<std::size_t>(raster.shape.width) * m_channels);
        for (int colour = 0; m_isStretched && colour < raster.colours(); ++colour) {
            const ValueRange range = recipe.contrast[std::min(colour, countOf(recipe.contrast) - 1)];
            m_lows[colour] = static_cast<float>(range.low);
            m_scales[colour] = static_cast<float>(255 / (range.high - range.low));
        }
    }

    std::span<const float> row(int y) {
        if (m_raster.wide.empty())
            std::copy_n(&m_raster.bytes[y * m_stored.size()], m_stored.size(), m_stored.begin());
        else
            std::copy_n(&m_raster.wide[y * m_stored.size()], m_stored.size(), m_stored.begin());
        if (m_isStretched)
            stretch();
        if (m_converted.empty())
            return m_stored;
        convert();
        return m_converted;
    }

private:
    void stretch() {
        for (int colour = 0; colour < m_raster.colours(); ++colour) {
            for (std::size_t index = colour; index < m_stored.size(); index += m_raster.shape.channels) {
                const float value = (m_stored[index] - m_lows[colour]) * m_scales[colour];
                m_stored[index] = value > 0 ? std::min(value, 255.0F) : 0;
            }
        }
    }

    void convert() {
        const int colours = m_raster.colours();
        for (int x = 0; x < m_raster.shape.width; ++x) {
            const float* from = &m_stored[x * m_raster.shape.channels];
            const float cover = m_raster.hasAlpha ? from[colours] / 255 : 1;
            for (int channel = 0; channel < m_channels; ++channel) {
                const float value = colours > m_channels ? 0.299F * from[0] + 0.587F * from[1] + 0.114F * from[2]
                                                         : from[std::min(channel, colours - 1)];
                m_converted[x * m_channels + channel] = m_backdrop + cover * (value - m_backdrop);
            }
        }
    }

    const Raster& m_raster;
    int m_channels;
    float m_backdrop;
    std::vector<float> m_stored;
    std::vector<float> m_converted;
    bool m_isStretched;
    std::array<float, maxChannels> m_lows{};
    std::array<float, maxChannels> m_scales{};
};

/// The source pixels that make one scaled pixel. A tent as wide as the step lets none be passed over.
struct Taps {
    int first = 0;
    std::vector<float> weights;

    Taps(int place, int from, int to) {
        const double step = 1.0 * from / to;
        const double reach = std::max(step, 1.0);
        const double centre = (place + 0.5) * step - 0.5;
        first = std::max(0, static_cast<int>(std::floor(centre - reach)) + 1);
        for (int source = first; source < from && source < centre + reach; ++source)
            weights.push_back(static_cast<float>(1 - std::abs(source - centre) / reach));
        const float total = std::reduce(weights.begin(), weights.end());
        for (float& weight : weights)
            weight /= total;
    }
};

void scaleInto(const Raster& raster, const ImageRecipe& recipe, ImageShape size, std::span<std::uint8_t> scaled) {
    RowReader reader(raster, recipe);
    std::uint8_t* next = scaled.data();
    if (size.height == raster.shape.height && size.width == raster.shape.width) {
        for (int y = 0; y < size.height; ++y)
            next = std::ranges::transform(reader.row(y), next, toByte).out;
        return;
    }
    std::vector<Taps> across;
    across.reserve(size.width);
    for (int x = 0; x < size.width; ++x)
        across.emplace_back(x, raster.shape.width, size.width);
    std::vector<float> line(static_cast<std::size_t>(raster.shape.width) * size.channels);
    for (int y = 0; y < size.height; ++y) {
        const Taps down(y, raster.shape.height, size.height);
        std::ranges::fill(line, 0);
        for (int tap = 0; tap < countOf(down.weights); ++tap)
            std::ranges::transform(
                line, reader.row(down.first + tap), line.begin(),
                [weight = down.weights[tap]](float sum, float value) { return sum + weight * value; });
        for (const Taps& taps : across) {
            for (int channel = 0; channel < size.channels; ++channel) {
                float sum = 0;
                for (int tap = 0; tap < countOf(taps.weights); ++tap)
                    sum += taps.weights[tap] * line[(taps.first + tap) * size.channels + channel];
                *next++ = toByte(sum);
            }
        }
    }
}

ImageShape zoomed(const Raster& raster, double zoom, int channels) {
    const auto side = [&](int own) { return std::max(1, static_cast<int>(std::lround(own * zoom))); };
    return {side(raster.shape.height), side(raster.shape.width), channels};
}

} // namespace

void makeWorkingCopy(const Raster& raster, const ImageRecipe& recipe, std::span<std::uint8_t> copy) {
    const ImageShape shape = recipe.shape;
    const double fitting = std::min(1.0 * shape.height / raster.shape.height, 1.0 * shape.width / raster.shape.width);
    ImageShape size =
        zoomed(raster, std::min(fitting, recipe.padZoom.value_or(HUGE_VAL) * raster.reduction), shape.channels);
    // A gap of one pixel is only the rounding of the recipe's own proportions.
    if (!recipe.padZoom && size.height + size.width + 1 >= shape.height + shape.width)
        size = shape;
    if (size == shape)
        return scaleInto(raster, recipe, size, copy);

    std::vector<std::uint8_t> scaled(size.values());
    scaleInto(raster, recipe, size, scaled);
    for (int channel = 0; channel < shape.channels; ++channel) {
        const std::uint8_t border = borderLevel(scaled, size, channel);
        for (std::size_t index = channel; index < copy.size(); index += shape.channels)
            copy[index] = border;
    }
    const int top = (shape.height - size.height) / 2;
    const int left = (shape.width - size.width) / 2;
    for (int y = 0; y < size.height; ++y)
        std::copy_n(&scaled[y * size.width * size.channels], size.width * size.channels,
                    &copy[((top + y) * shape.width + left) * shape.channels]);
}

bool areSameImage(std::span<const std::uint8_t> one, std::span<const std::uint8_t> other) {
    return std::ranges::equal(one, other, [](int a, int b) { return std::abs(a - b) <= 2; });
}

bool isOriginalOf(const std::filesystem::path& file, const ImageRecipe& recipe, std::span<const std::uint8_t> copy) {
    std::vector<std::uint8_t> again(copy.size());
    try {
        makeWorkingCopy(readRaster(file, recipe.decoding()), recipe, again);
    } catch (const Error&) {
        return false;
    }
    return areSameImage(again, copy);
}

ImageSet readOriginal(const std::filesystem::path& file, const ImageRecipe& recipe, int side) {
    const Raster raster = readRaster(file, {side, recipe.firstPageOnly});
    ImageRecipe own = recipe;
    own.shape =
        zoomed(raster, std::min(1.0, 1.0 * side / std::max(raster.shape.height, raster.shape.width)), raster.colours());
    ImageSet picture{own.shape, {}, std::vector<std::uint8_t>(own.shape.values())};
    scaleInto(raster, own, own.shape, picture.pixels);
    return picture;
}

} // namespace fuzzyscope
