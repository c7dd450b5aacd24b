#pragma once

#include "core/fuzzy/labels.h"
#include "core/labelling/neighbourhood.h"

namespace fuzzyscope {

/// What the answers about one group of terms say of every cell.
struct GroupScores {
    /// The terms that the columns stand for.
    std::vector<int> terms;
    /// A score where nothing is known.
    float prior = 0;
    /// A row for each cell: near 1 for its term, and near 0 for the others.
    Matrix scores;
    /// How many answers each cell is worth.
    std::vector<float> weights;

    /// A sample with an answer that decides the whole group.
    struct Witness {
        int sample = 0;
        int column = 0;
        /// The best rival's score less its own, had this answer not been given.
        float dispute = 0;
        int rival = 0;
        /// Disputed answers count for less.
        float trust = 1;
    };
    std::vector<Witness> witnesses;
};

GroupScores scoreGroup(const Neighbourhood& near, const Vocabulary& vocabulary, const Labels& labels, int group);

} // namespace fuzzyscope
