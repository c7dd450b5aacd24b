#pragma once

#include "core/fuzzy/vocabulary.h"

#include <span>

namespace fuzzyscope {

/// How often the samples of each class are predicted as each.
class Confusion {
public:
    Confusion() = default;
    /// `classes` are the rows and the columns. `truths` and `predictions` have a term for each sample, and one with
    /// noTerm in either is left out.
    Confusion(std::vector<int> classes, std::span<const int> truths, std::span<const int> predictions);

    const std::vector<int>& classes() const { return m_classes; }
    int size() const { return static_cast<int>(m_classes.size()); }
    // Cells are numbered row by row.
    int count(int cell) const { return m_counts[cell]; }
    int rowTotal(int row) const;
    int total() const;
    /// How many of these samples each cell has.
    std::vector<int> countsAmong(std::span<const int> samples) const;
    /// In ascending order.
    std::vector<int> samplesIn(std::span<const int> cells) const;

private:
    std::vector<int> m_classes;
    /// Each sample's cell, or -1.
    std::vector<int> m_cells;
    std::vector<int> m_counts;
};

} // namespace fuzzyscope
