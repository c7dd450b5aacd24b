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
    /// The winner for each row.
    std::vector<int> winners(const Matrix& latents) const;

private:
    const Vocabulary& m_vocabulary;
    const TermLayer& m_layer;
    std::vector<int> m_terms;
    /// For each term, those of the layer that speak for it.
    std::vector<std::vector<int>> m_parts;
    std::vector<int> m_classParts;
};

} // namespace fuzzyscope
