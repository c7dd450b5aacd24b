#include "core/labelling/selection.h"

#include "core/base/ranks.h"
#include "core/labelling/vectors.h"

namespace fuzzyscope {

int majorityClass(std::span<const int> samples, std::span<const int> classes) {
    std::vector<int> counts;
    for (const int sample : samples) {
        const int place = classes[sample] + 1;
        if (place >= countOf(counts))
            counts.resize(place + 1);
        if (2 * ++counts[place] > countOf(samples))
            return classes[sample];
    }
    return noTerm;
}

std::vector<int> leastTypicalFirst(std::span<const int> selection, const LatentMap& map, const Graph* graph,
                                   std::span<const int> classes, int most) {
    std::vector<float> centre(map.positions.columns);
    std::vector<bool> isSelected(map.positions.rows);
    for (const int sample : selection) {
        if (map.isPlaced(sample))
            addScaled(centre, 1 / static_cast<float>(selection.size()), map.positions.row(sample));
        isSelected[sample] = true;
    }
    const int majority = majorityClass(selection, classes);
    std::vector<float> typicality(map.positions.rows);
    for (const int sample : selection) {
        const std::span<const float> own = map.positions.row(sample);
        typicality[sample] = 1 / (1 + squaredDistance(own, centre) / static_cast<float>(own.size())) +
                             (classes[sample] == majority ? 1.0F : 0.0F);
        const std::span<const Link> links = graph == nullptr ? std::span<const Link>() : graph->linksOf(sample);
        for (const Link& link : links)
            typicality[sample] +=
                ((isSelected[link.sample] ? 1.0F : 0.0F) + (classes[link.sample] == majority ? 1.0F : 0.0F)) /
                static_cast<float>(links.size());
    }
    std::vector<int> strays;
    // One that has no place yet is as good as a stray.
    for (const auto& [score, index] :
         lowestOf(countOf(selection), most, [&](int place) { return std::fmax(typicality[selection[place]], 0.0F); }))
        strays.push_back(selection[index]);
    return strays;
}

} // namespace fuzzyscope
