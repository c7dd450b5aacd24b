#include "core/labelling/hints.h"

#include "core/labelling/cell_posterior.h"
#include "core/labelling/vectors.h"

#include <utility>

namespace fuzzyscope {

namespace {

constexpr int answersToMeetTheClasses = 20;

/// Greedy variance reduction: each hint is from the cell whose answer would leave the least doubt over all samples.
class HintChooser {
public:
    HintChooser(const Neighbourhood& near, const Labels& labels, const Spread& spread, std::span<const int> predictions)
        : m_near(near), m_spread(spread), m_predictions(predictions), m_answered(labels.labelledCount()),
          m_covariance(CellPosterior(near.kernel, spread.cells.weights).covariance()), m_stakes(near.cellCount()),
          m_cells(near.cellCount()) {
        for (int cell = 0; cell < near.cellCount(); ++cell)
            weigh(cell, labels);
    }

    /// Empty once every cell has had its turn.
    std::optional<Hint> next() {
        // Variance reduction alone would never get round to a small class.
        constexpr int between = 10;
        const bool explores = ++m_answered % between == 0 && m_answered > 2 * between;
        int best = -1;
        float bestGain = -1;
        for (int cell = 0; cell < m_near.cellCount(); ++cell) {
            if (m_cells[cell].candidate < 0)
                continue;
            const float gain = m_cells[cell].welcome * (explores ? m_covariance(cell, cell) : varianceRemovedBy(cell));
            if (gain > bestGain) {
                bestGain = gain;
                best = cell;
            }
        }
        if (best < 0)
            return std::nullopt;
        // Once even the best cell is sure of its class, the errors that are left lie on the borders between cells.
        if (!explores && m_answered > answersToMeetTheClasses && m_answered % 5 != 1 && leadOf(best) > 0.8F)
            if (const std::optional<Hint> hint = fromABorder())
                return hint;
        const Hint hint = hintFrom(best, explores);
        assumeAnswered(best);
        return hint;
    }

private:
    struct Cell {
        /// The sample to ask about, or -1.
        int candidate = -1;
        /// The open sample that is most torn between two classes, or -1.
        int borderline = -1;
        /// Falls with each sample of the cell that was asked about and got no class.
        float welcome = 1;
        bool modelDisagrees = false;
    };

    bool modelDisagrees(int sample) const {
        const int guess = m_spread.classes[sample].term;
        return !m_predictions.empty() && guess != noTerm && m_predictions[sample] != noTerm &&
               m_predictions[sample] != guess;
    }

    float leadOf(int cell) const {
        float best = 0;
        float second = 0;
        for (const float score : m_spread.cells.scores.row(cell)) {
            second = std::max(second, std::min(best, score));
            best = std::max(best, score);
        }
        return std::min(best - second, 1.0F);
    }

    void weigh(int cell, const Labels& labels) {
        const std::vector<int>& members = m_near.members[cell];
        const auto size = static_cast<float>(members.size());
        // Until the classes have been met, a clear lead means nothing.

        const float doubt = m_answered < answersToMeetTheClasses ? 1 : 1.02F - leadOf(cell);
        const auto disagreeing =
            static_cast<float>(std::ranges::count_if(members, [&](int sample) { return modelDisagrees(sample); }));
        m_stakes[cell] = size * doubt * doubt + disagreeing / 4;
        Cell& state = m_cells[cell];
        state.modelDisagrees = disagreeing > size / 4;
        for (const int sample : members) {
            if (labels.classOf[sample] == noTerm && (labels.skipped[sample] || labels.isLabelled(sample)))
                state.welcome /= 2;
            if (state.candidate < 0 && labels.isOpen(sample) && (!state.modelDisagrees || modelDisagrees(sample)))
                state.candidate = sample;
            const Guess& guess = m_spread.classes[sample];
            if (guess.rival != noTerm && labels.isOpen(sample) &&
                (state.borderline < 0 || guess.confidence < m_spread.classes[state.borderline].confidence))
                state.borderline = sample;
        }
    }

    std::optional<Hint> fromABorder() {
        const auto doubtOf = [&](const Cell& cell) {
            return cell.borderline < 0 ? -1 : cell.welcome * (1 - m_spread.classes[cell.borderline].confidence);
        };
        Cell& cell = *std::ranges::max_element(m_cells, {}, doubtOf);
        if (doubtOf(cell) <= 0)
            return std::nullopt;
        const int sample = std::exchange(cell.borderline, -1);
        if (cell.candidate == sample)
            cell.candidate = -1;
        return Hint{sample, Reason::Doubtful, m_spread.classes[sample].term, m_spread.classes[sample].rival};
    }

    float varianceRemovedBy(int cell) const {
        const std::span<const float> row = m_covariance.row(cell);
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (std::size_t other = 0; other < row.size(); ++other)
            sum += m_stakes[other] * row[other] * row[other];
        return sum / (std::max(row[cell], 0.0F) + answerNoise);
    }

    Hint hintFrom(int cell, bool explores) const {
        const int sample = m_cells[cell].candidate;
        const Guess& guess = m_spread.classes[sample];
        if (explores)
            return {sample, Reason::Novel, guess.term};
        if (m_cells[cell].modelDisagrees)
            return {sample, Reason::LikelyError, guess.term, m_predictions[sample]};
        if (guess.rival != noTerm && guess.confidence < 0.7F)
            return {sample, Reason::Doubtful, guess.term, guess.rival};
        return {sample, Reason::Typical, guess.term};
    }

    void assumeAnswered(int cell) {
        m_cells[cell].candidate = m_cells[cell].borderline = -1;
        const std::vector<float> row(m_covariance.row(cell).begin(), m_covariance.row(cell).end());
        for (int other = 0; other < m_covariance.rows; ++other)
            addScaled(m_covariance.row(other), -row[other] / (std::max(row[cell], 0.0F) + answerNoise), row);
    }

    const Neighbourhood& m_near;
    const Spread& m_spread;
    std::span<const int> m_predictions;
    int m_answered;
    Matrix m_covariance;
    /// How much it matters to be sure of each cell.
    std::vector<float> m_stakes;
    std::vector<Cell> m_cells;
};

} // namespace

std::vector<Hint> chooseHints(const Neighbourhood& near, const Labels& labels, const Spread& spread,
                              std::span<const int> predictions, int count) {
    std::vector<Hint> hints;
    std::vector<bool> chosen(labels.mask.rows);
    HintChooser chooser(near, labels, spread, predictions);
    while (countOf(hints) < count) {
        const std::optional<Hint> hint = chooser.next();
        if (!hint)
            break;
        hints.push_back(*hint);
        chosen[hint->sample] = true;
    }
    if (countOf(hints) == count)
        return hints;

    // The cells have run out, so the least certain samples follow.
    std::vector<int> rest;
    for (int sample = 0; sample < labels.mask.rows; ++sample)
        if (!chosen[sample] && labels.isOpen(sample))
            rest.push_back(sample);
    std::ranges::stable_sort(rest, {}, [&](int sample) { return spread.classes[sample].confidence; });
    for (const int sample : std::span(rest).first(std::min(countOf(rest), count - countOf(hints)))) {
        const Guess& guess = spread.classes[sample];
        hints.push_back({sample, guess.rival == noTerm ? Reason::Typical : Reason::Doubtful, guess.term, guess.rival});
    }
    return hints;
}

std::vector<Dispute> rankDisputes(const Labels& labels, const Spread& spread, std::span<const int> predictions) {
    constexpr float modelsSay = 0.25F;
    std::vector<Dispute> disputes = spread.disputes;
    std::erase_if(disputes, [&](const Dispute& dispute) { return labels.skipped[dispute.sample]; });
    for (Dispute& dispute : disputes) {
        const int predicted = predictions.empty() ? noTerm : predictions[dispute.sample];
        if (predicted != noTerm && predicted != labels.classOf[dispute.sample]) {
            dispute.strength += modelsSay;
            dispute.rival = predicted;
        }
    }
    std::ranges::stable_sort(disputes, std::greater{}, &Dispute::strength);
    return disputes;
}

} // namespace fuzzyscope
