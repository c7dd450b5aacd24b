#pragma once

#include "core/fuzzy/latent_map.h"
#include "core/fuzzy/vocabulary.h"

namespace fuzzyscope {

/// Reads a model's terms under today's vocabulary. Until the model is trained again, a term that was merged away still
/// holds its samples, and speaks for the term that took it in.
class TermReader {
public:
    /// Both must outlive the reader.
    TermReader(const Vocabulary& vocabulary, const TermLayer& layer);

    /// The terms in use that the model has.
    const std::vector<int>& terms() const { return m_terms; }
    bool knows(int term) const { return !m_parts[term].empty(); }
    double membership(int term, std::span<const float> latent) const;
    /// The class with the highest membership, or noTerm.
    int winner(std::span<const float> latent) const;
    /// The winner for each row, or noTerm for one that is not placed.
    std::vector<int> winners(const Matrix& latents, int threads = 1) const;
    /// The same as winner() for any group, from the terms alone.
    int winnerIn(int group, std::span<const float> latent) const;
    /// The runner-up's membership as a share of the leading class's: 0 for no doubt, 1 for a tie.
    double doubt(std::span<const float> latent) const;
    /// The rules of the classes, the strongest first. Empty for a model without rules.
    std::vector<Firing> firings(std::span<const float> latent) const;

private:
    const Vocabulary& m_vocabulary;
    const TermLayer& m_layer;
    std::vector<int> m_terms;
    /// For each term, those of the layer that speak for it.
    std::vector<std::vector<int>> m_parts;
    /// The same for each group. There is always a first.
    std::vector<std::vector<int>> m_groupParts;
};

} // namespace fuzzyscope
