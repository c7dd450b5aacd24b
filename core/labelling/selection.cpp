#include "core/labelling/selection.h"

#include "core/labelling/vectors.h"

#include <map>

namespace fuzzyscope {

int majorityClass(std::span<const int> samples, std::span<const int> classes) {
    std::map<int, int> counts;
    for (const int sample : samples)
        if (2 * ++counts[classes[sample]] > countOf(samples))
            return classes[sample];
    return noTerm;
}

std::vector<int> leastTypicalFirst(std::vector<int> selection, const LatentMap& map, const Graph* graph,
                                   std::span<const int> classes) {
    std::vector<float> centre(map.positions.columns);
    std::vector<bool> isSelected(map.positions.rows);
    for (const int sample : selection) {
        addScaled(centre, 1 / static_cast<float>(selection.size()), map.positions.row(sample));
        isSelected[sample] = true;
    }
    const int majority = majorityClass(selection, classes);
    std::vector<float> typicality(map.positions.rows);
    for (const int sample : selection) {
        const std::span<const float> own = map.positions.row(sample);
        const float squaredDistance = dot(own, own) - 2 * dot(own, centre) + dot(centre, centre);
        typicality[sample] =
            1 / (1 + squaredDistance / static_cast<float>(own.size())) + (classes[sample] == majority ? 1.0F : 0.0F);
        const std::span<const Link> links = graph == nullptr ? std::span<const Link>() : graph->linksOf(sample);
        for (const Link& link : links)
            typicality[sample] +=
                ((isSelected[link.sample] ? 1.0F : 0.0F) + (classes[link.sample] == majority ? 1.0F : 0.0F)) /
                static_cast<float>(links.size());
    }
    std::ranges::stable_sort(selection, {}, [&](int sample) { return typicality[sample]; });
    return selection;
}

} // namespace fuzzyscope
