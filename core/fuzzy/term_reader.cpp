#include "core/fuzzy/term_reader.h"

namespace fuzzyscope {

TermReader::TermReader(const Vocabulary& vocabulary, const TermLayer& layer)
    : m_vocabulary(vocabulary), m_layer(layer), m_parts(vocabulary.termCount()) {
    for (int term = 0; term < vocabulary.termCount(); ++term) {
        if (vocabulary.successorOf(term) == noTerm || !layer.has(term))
            continue;
        m_parts[vocabulary.successorOf(term)].push_back(term);
        if (vocabulary.terms[term].group == 0)
            m_classParts.push_back(term);
    }
    m_terms = vocabulary.termsInUse();
    std::erase_if(m_terms, [&](int term) { return !knows(term); });
}

double TermReader::membership(int term, std::span<const float> latent) const {
    double highest = 0;
    for (const int part : m_parts[term])
        highest = std::max(highest, m_layer.membership(part, latent));
    return highest;
}

int TermReader::winner(std::span<const float> latent) const {
    return m_vocabulary.successorOf(m_layer.winner(m_classParts, latent));
}

std::vector<int> TermReader::winners(const Matrix& latents) const {
    std::vector<int> classes(latents.rows);
    for (int row = 0; row < latents.rows; ++row)
        classes[row] = winner(latents.row(row));
    return classes;
}

} // namespace fuzzyscope
