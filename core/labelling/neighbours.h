#pragma once

#include "core/base/job.h"
#include "core/base/matrix.h"

namespace fuzzyscope {

inline constexpr int neighboursEach = 10;

struct Link {
    int sample = 0;
    float weight = 0;

    bool operator==(const Link&) const = default;
};

/// For each row in turn, links to the `neighboursEach` others that are most like it, or to all others if there are
/// fewer. The search is approximate, and takes time in proportion to the rows.
std::vector<Link> nearestNeighbours(const Matrix& features, const Job& job);

/// Each sample's links: those that it made, and those that others made to it.
class Graph {
public:
    Graph(int sampleCount, std::span<const Link> nearest);

    int sampleCount() const { return countOf(m_firstLink) - 1; }
    std::span<const Link> linksOf(int sample) const {
        return std::span(m_links).subspan(m_firstLink[sample], m_firstLink[sample + 1] - m_firstLink[sample]);
    }
    /// Replaces each sample's row with the weighted mean of its neighbours' rows.
    Matrix smoothed(const Matrix& rows) const;

private:
    std::vector<int> m_firstLink;
    std::vector<Link> m_links;
};

} // namespace fuzzyscope
