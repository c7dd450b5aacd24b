#pragma once

#include "core/base/sample_set.h"
#include "core/labelling/neighbours.h"

namespace fuzzyscope {

inline constexpr int maxCells = 1500;

/// A sample's place in a cell: a few dozen samples that look much the same.
struct Seat {
    int cell = 0;
    /// How like the cell's mean it is, up to 1.
    float typicality = 0;
};

/// The slow part of a neighbourhood, which depends on the samples alone and is kept in the project.
struct Survey {
    std::vector<Link> nearest;
    std::vector<Seat> seats;
};

Survey surveySamples(const SampleSet& samples, const Job& job);

/// Which samples look alike. Answers spread between cells, so their cost does not grow with the samples.
struct Neighbourhood {
    explicit Neighbourhood(const Survey& survey);

    int cellCount() const { return countOf(members); }
    int cellOf(int sample) const { return seats[sample].cell; }

    Graph graph;
    std::vector<Seat> seats;
    /// Each cell's samples, the most typical first.
    std::vector<std::vector<int>> members;
    /// How strongly the classes of two cells go together: a covariance, with 1 on its diagonal.
    Matrix kernel;
};

} // namespace fuzzyscope
