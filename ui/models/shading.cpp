#include "ui/models/shading.h"

#include "core/base/parallel.h"
#include "core/base/ranks.h"
#include "core/data/term_names.h"
#include "core/workflow/exploring/user_columns.h"
#include "ui/models/look.h"
#include "ui/models/scene.h"

namespace fuzzyscope {
namespace {

static_assert(Shading::shadeOf(maxTerms, true) < Shading::shadeCount);

template <typename ShadeOf>
std::vector<Shading::Shade> shadesFor(int count, const ShadeOf& shadeOf) {
    std::vector<Shading::Shade> shades(count);
    inPieces(count, 1 << 16, allCores(), [&](int first, int length) {
        for (int sample = first; sample < first + length; ++sample)
            shades[sample] = shadeOf(sample);
    });
    return shades;
}

/// Without a `range`, the ramp leaves out the most extreme values, which would squeeze all others into one colour.
template <typename ValueOf>
Shading rampOver(int count, const ValueOf& valueOf, std::optional<std::pair<double, double>> range = std::nullopt) {
    std::vector<double> some;
    for (const int sample : scatteredAmong(range ? 0 : count, 20'000))
        if (const double value = valueOf(sample); std::isfinite(value))
            some.push_back(value);
    if (!some.empty())
        range = {quantileOf(some, 0.005), quantileOf(some, 0.995)};
    if (!some.empty() && range->first == range->second)
        range = {std::ranges::min(some), std::ranges::max(some)};
    Shading shading{.scale = Shading::Scale::Ramp, .low = range ? range->first : 0, .high = range ? range->second : 0};
    const double stepsPerUnit = Shading::rampSteps / std::max(shading.high - shading.low, 1e-300);
    shading.shades = shadesFor(count, [&](int sample) {
        const double step = (valueOf(sample) - shading.low) * stepsPerUnit;
        return std::isnan(step) ? Shading::blank
                                : Shading::shadeOf(static_cast<int>(std::clamp(step, 0.0, Shading::rampSteps - 1.0)));
    });
    return shading;
}

Shading byColumn(const Column& column) {
    const int count = countOf(column.values);
    if (!column.isText)
        return rampOver(count, [&](int sample) { return column.values[sample]; });
    // There are only so many colours that can be told apart.
    std::vector<int> uses(column.levels.size());
    for (const double value : column.values)
        if (!std::isnan(value))
            ++uses[static_cast<std::size_t>(value)];
    Shading shading{.scale = Shading::Scale::Levels};
    std::vector<int> places(uses.size(), -1);
    for (const auto& [key, level] : lowestOf(countOf(uses), schemeSize, [&](int own) {
             return uses[own] == 0 ? NAN : static_cast<float>(-uses[own]);
         })) {
        places[level] = countOf(shading.levels);
        shading.levels << QString::fromStdString(column.levels[level]).simplified();
    }
    shading.shades = shadesFor(count, [&](int sample) {
        const double value = column.values[sample];
        return Shading::shadeOf(std::isnan(value) ? -1 : places[static_cast<std::size_t>(value)]);
    });
    if (std::ranges::count(shading.shades, Shading::blank) > 0)
        shading.rest = countOf(uses) > schemeSize ? QObject::tr("others") : QObject::tr("missing");
    return shading;
}

/// The term that was given in the group, or else, as a guess, the model's.
Shading byGroup(const Scene& scene, int group, const TermReader& reader, const Matrix& positions) {
    const std::vector<int> terms = scene.vocabulary().termsOf(group);
    const bool isExclusive = scene.vocabulary().groups[group].exclusive;
    const Labels& labels = scene.labels();
    Shading shading{.scale = Shading::Scale::Levels, .rest = isExclusive ? QString() : QObject::tr("none")};
    std::vector<bool> isShown;
    for (const int term : terms) {
        shading.levels << termName(scene.vocabulary(), term);
        isShown.push_back(scene.isShown(term));
    }
    shading.shades = shadesFor(positions.rows, [&](int sample) {
        auto own = std::ranges::find_if(terms, [&](int term) { return labels.target(sample, term) > 0.5F; });
        const bool isGuess = own == terms.end();
        if (isGuess)
            own = std::ranges::find(terms, reader.winnerIn(group, positions.row(sample)));
        if (own == terms.end() || (isGuess && (labels.mask(sample, *own) > 0 ||
                                               (!isExclusive && reader.membership(*own, positions.row(sample)) < 0.5))))
            return Shading::blank;
        const auto place = static_cast<int>(own - terms.begin());
        return isShown[place] ? Shading::shadeOf(place, isGuess) : Shading::hidden;
    });
    return shading;
}

Shading unfiltered(const Scene& scene, const std::vector<int>& classes) {
    using enum Colouring::Kind;
    const Colouring colouring = scene.colouring();
    const LatentMap& map = scene.project().model->map;
    const int count = map.positions.rows;
    const TermReader reader(scene.vocabulary(), map.terms);
    const std::pair unit(0.0, 1.0);
    const Strangeness* strangeness = scene.strangeness().latest().get();
    if (colouring.kind == Doubt)
        return rampOver(
            count, [&](int sample) { return reader.doubt(map.positions.row(sample)); }, unit);
    if (colouring.kind == Term)
        return rampOver(
            count, [&](int sample) { return reader.membership(colouring.index, map.positions.row(sample)); }, unit);
    if (colouring.needsStrangeness() && strangeness == nullptr)
        return {std::vector(count, Shading::blank), Shading::Scale::Ramp};
    if (colouring.needsStrangeness())
        return rampOver(count, [&](int sample) {
            return (colouring.kind == Novelty ? strangeness->novelty : strangeness->reconstruction)[sample];
        });
    if (colouring.kind == Group)
        return byGroup(scene, colouring.index, reader, map.positions);
    if (colouring.kind == Column)
        return byColumn(userColumn(scene.project(), colouring.index));
    const std::vector<int>& given = colouring.kind == Labels ? scene.labels().classOf : classes;
    return {shadesFor(count, [&](int sample) { return Shading::shadeOf(classes[sample], given[sample] == noTerm); })};
}

} // namespace

Shading shadingOf(const Scene& scene) {
    if (scene.map() == nullptr)
        return {};
    const Colouring::Kind kind = scene.colouring().kind;
    const std::vector<int>& classes = kind == Colouring::Kind::Given         ? scene.labels().classOf
                                      : kind == Colouring::Kind::Predictions ? scene.predictions()
                                                                             : scene.bestClasses();
    Shading shading = unfiltered(scene, classes);

    std::vector<char> isShown;
    for (int term = noTerm; term < scene.vocabulary().termCount(); ++term)
        isShown.push_back(scene.isShown(term) ? 1 : 0);
    const std::vector<bool>* const filter = scene.filter().get();
    for (int sample = 0; sample < countOf(shading.shades); ++sample)
        if (isShown[classes[sample] + 1] == 0 || (filter != nullptr && !(*filter)[sample]))
            shading.shades[sample] = Shading::hidden;
    return shading;
}

QColor rampColour(double share, const QPalette& palette) {
    // Points along viridis, without the end that would vanish against the base.
    constexpr std::array<QRgb, 6> onLight{0xE5DF4A, 0x6ECE58, 0x1F9E89, 0x31688E, 0x453781, 0x440154};
    constexpr std::array<QRgb, 6> onDark{0x4A4590, 0x31688E, 0x1F9E89, 0x4AC16D, 0xA0DA39, 0xFDE725};
    const std::array<QRgb, 6>& stops = isDark(palette) ? onDark : onLight;
    const double place = std::clamp(share, 0.0, 0.9999) * (countOf(stops) - 1);
    const auto first = static_cast<std::size_t>(place);
    return mix(QColor(stops.at(first)), QColor(stops.at(first + 1)), static_cast<float>(place - std::floor(place)));
}

} // namespace fuzzyscope
