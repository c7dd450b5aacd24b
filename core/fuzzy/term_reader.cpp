#include "core/fuzzy/term_reader.h"

#include "core/base/parallel.h"

namespace fuzzyscope {

TermReader::TermReader(const Vocabulary& vocabulary, const TermLayer& layer)
    : m_vocabulary(vocabulary), m_layer(layer), m_parts(vocabulary.termCount()),
      m_groupParts(vocabulary.groups.size() + 1) {
    for (int term = 0; term < vocabulary.termCount(); ++term) {
        if (vocabulary.successorOf(term) == noTerm || !layer.has(term))
            continue;
        m_parts[vocabulary.successorOf(term)].push_back(term);
        m_groupParts[vocabulary.terms[term].group].push_back(term);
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
    return m_vocabulary.successorOf(m_layer.winner(m_groupParts[0], latent));
}

std::vector<int> TermReader::winners(const Matrix& latents, int threads) const {
    std::vector<int> classes(latents.rows);
    inPieces(latents.rows, 1 << 15, threads, [&](int first, int count) {
        for (int row = first; row < first + count; ++row)
            classes[row] = winner(latents.row(row));
    });
    return classes;
}

int TermReader::winnerIn(int group, std::span<const float> latent) const {
    return m_vocabulary.successorOf(m_layer.nearestTerm(m_groupParts[group], latent));
}

double TermReader::doubt(std::span<const float> latent) const {
    const int leader = winnerIn(0, latent);
    double own = HUGE_VAL;
    double rival = HUGE_VAL;
    for (const int part : m_groupParts[0]) {
        double& nearest = m_vocabulary.successorOf(part) == leader ? own : rival;
        nearest = std::min(nearest, m_layer.squaredRadius(part, latent));
    }
    if (!std::isfinite(rival))
        return 0;
    return std::exp(m_layer.falloff == Falloff::Gaussian ? own - rival : std::sqrt(own) - std::sqrt(rival));
}

std::vector<Firing> TermReader::firings(std::span<const float> latent) const {
    return m_layer.rules.isEmpty() ? std::vector<Firing>() : m_layer.rules.fire(m_groupParts[0], latent);
}

} // namespace fuzzyscope
