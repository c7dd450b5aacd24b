#include "core/exploring/confusion.h"

#include "core/base/matrix.h"

#include <numeric>

namespace fuzzyscope {

Confusion::Confusion(std::vector<int> classes, std::span<const int> truths, std::span<const int> predictions)
    : m_classes(std::move(classes)), m_cells(predictions.size(), -1), m_counts(m_classes.size() * m_classes.size()) {
    std::vector<int> places(m_classes.empty() ? 0 : std::ranges::max(m_classes) + 1, -1);
    for (int place = 0; place < size(); ++place)
        places[m_classes[place]] = place;
    const auto placeOf = [&](int term) { return term >= 0 && term < countOf(places) ? places[term] : -1; };
    for (int sample = 0; sample < countOf(predictions); ++sample) {
        const int row = placeOf(truths[sample]);
        const int column = placeOf(predictions[sample]);
        if (row >= 0 && column >= 0)
            ++m_counts[m_cells[sample] = row * size() + column];
    }
}

int Confusion::rowTotal(int row) const {
    const std::span<const int> own = std::span(m_counts).subspan(row * size(), size());
    return std::accumulate(own.begin(), own.end(), 0);
}

int Confusion::total() const {
    return std::accumulate(m_counts.begin(), m_counts.end(), 0);
}

std::vector<int> Confusion::countsAmong(std::span<const int> samples) const {
    std::vector<int> counts(m_counts.size());
    for (const int sample : samples)
        if (sample < countOf(m_cells) && m_cells[sample] >= 0)
            ++counts[m_cells[sample]];
    return counts;
}

std::vector<int> Confusion::samplesIn(std::span<const int> cells) const {
    std::vector<bool> isWanted(m_counts.size());
    for (const int cell : cells)
        isWanted[cell] = true;
    std::vector<int> samples;
    for (int sample = 0; sample < countOf(m_cells); ++sample)
        if (m_cells[sample] >= 0 && isWanted[m_cells[sample]])
            samples.push_back(sample);
    return samples;
}

} // namespace fuzzyscope
