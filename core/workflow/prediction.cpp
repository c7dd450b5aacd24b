#include "core/workflow/prediction.h"

#include "core/data/csv.h"
#include "core/data/term_names.h"
#include "core/fuzzy/term_reader.h"

#include <charconv>

namespace fuzzyscope {
namespace {

/// Several times faster than a stream, and deaf to the locale.
void appendNumber(std::string& line, double value) {
    std::array<char, 32> digits{};
    // Below this, some spreadsheets and parsers no longer read the text as a number.
    const double shown = std::abs(value) < 1e-300 ? 0 : value;
    line += ',';
    line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), shown, std::chars_format::general, 6).ptr);
}

} // namespace

void writePredictions(const ProjectState& project, const ImageSet& images, const Hardware& hardware,
                      std::ostream& out) {
    if (!project.model)
        throw Error(project.path.string(), " has no model yet; train it first");
    const Predictor predictor(project.model->checkpoint, hardware);
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    const TermReader terms(vocabulary, project.model->map.terms);

    out << "id,prediction,membership,novelty,x,y";
    for (const int term : terms.terms())
        out << ',' << csvCell(vocabulary.groups[vocabulary.terms[term].group].name + ':' + vocabulary.terms[term].name);
    out << '\n';
    for (int first = 0; first < images.count() && out; first += inferenceBatch) {
        const Assessment batch = predictor.assess(images, first, std::min(inferenceBatch, images.count() - first));
        std::string lines;
        for (int index = 0; index < batch.means.rows; ++index) {
            const std::span<const float> mean = batch.means.row(index);
            const int winner = terms.winner(mean);
            lines +=
                std::to_string(first + index) + ',' + (winner == noTerm ? "," : csvCell(vocabulary.terms[winner].name));
            if (winner != noTerm)
                appendNumber(lines, terms.membership(winner, mean));
            appendNumber(lines, batch.reconstruction[index] + batch.kl[index]);
            appendNumber(lines, spotOf(mean).x);
            appendNumber(lines, spotOf(mean).y);
            for (const int term : terms.terms())
                appendNumber(lines, terms.membership(term, mean));
            lines += '\n';
        }
        out << lines;
    }
}

std::optional<TestScores> scoreTestSet(const Predictor& predictor, const TermLayer& layer, const Vocabulary& vocabulary,
                                       const TestSet& test, const std::function<bool(int)>& goesOn) {
    const TermReader terms(vocabulary, layer);
    const std::map<std::string, int> termNamed = classesByName(vocabulary);

    const int count = test.images.count();
    TestScores scores;
    std::vector<double> memberships;
    int correct = 0;
    bool knowsAny = false;
    for (int first = 0; first < count; first += inferenceBatch) {
        if (!goesOn(first))
            return std::nullopt;
        const Assessment batch = predictor.assess(test.images, first, std::min(inferenceBatch, count - first));
        for (int index = 0; index < batch.means.rows; ++index) {
            scores.reconstruction += double{batch.reconstruction[index]} / count;
            if (test.classes[first + index].empty())
                continue;
            // A class that the model has never met counts as a miss.
            const auto truth = termNamed.find(nameKey(test.classes[first + index]));
            const bool known = truth != termNamed.end() && terms.knows(truth->second);
            knowsAny = knowsAny || known;
            memberships.push_back(known ? terms.membership(truth->second, batch.means.row(index)) : 0);
            correct += known && terms.winner(batch.means.row(index)) == truth->second ? 1 : 0;
        }
    }
    if (knowsAny) {
        const auto middle = memberships.begin() + (countOf(memberships) - 1) / 2;
        std::ranges::nth_element(memberships, middle);
        scores.medianMembership = *middle;
        scores.accuracy = 1.0 * correct / countOf(memberships);
    }
    return scores;
}

} // namespace fuzzyscope
