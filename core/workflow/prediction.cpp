#include "core/workflow/prediction.h"

#include "core/data/csv.h"
#include "core/data/metadata.h"
#include "core/data/term_names.h"
#include "core/fuzzy/term_reader.h"

#include "core/workflow/exploring/anomalies.h"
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

/// What the model says of samples, which must be asked for in their order.
class ModelCells {
public:
    ModelCells(const ProjectState& project, const SampleSet& samples, const Hardware& hardware)
        : m_samples(samples), m_vocabulary(project.labelling->vocabulary), m_checkpoint(project.model->checkpoint),
          m_terms(m_vocabulary, project.model->map.terms), m_hardware(hardware),
          m_gauge(noveltyGaugeOf(project, Predictor(m_checkpoint, {hardware.device}))) {}

    void add(std::string& line, int sample) {
        if (sample < 0)
            return addHeader(line);
        // Whole batches run side by side, which also shares out the writing of their numbers.
        const int stretch = 16 * m_hardware.threads * inferenceBatch;
        if (sample % stretch == 0) {
            m_cells.assign(std::min(stretch, m_samples.count() - sample), {});
            inPieces(countOf(m_cells), inferenceBatch, m_hardware.threads, [&](int first, int count) {
                const Assessment batch =
                    Predictor(m_checkpoint, {m_hardware.device}).assess(m_samples, sample + first, count);
                const std::vector<float> novelty = m_gauge.scoresOf(batch);
                for (int index = 0; index < count; ++index)
                    m_cells[first + index] = cellsOf(batch.means.row(index), novelty[index]);
            });
        }
        line += m_cells[sample % stretch];
    }

private:
    std::string cellsOf(std::span<const float> mean, float novelty) const {
        const int winner = m_terms.winner(mean);
        std::string cells = ',' + (winner == noTerm ? "," : csvCell(m_vocabulary.terms[winner].name));
        if (winner != noTerm)
            appendNumber(cells, m_terms.membership(winner, mean));
        appendNumber(cells, novelty);
        appendNumber(cells, spotOf(mean).x);
        appendNumber(cells, spotOf(mean).y);
        for (const int term : m_terms.terms())
            appendNumber(cells, m_terms.membership(term, mean));
        return cells;
    }

    void addHeader(std::string& line) const {
        line += ",prediction,membership,novelty,x,y";
        for (const int term : m_terms.terms())
            line += ',' + csvCell(m_vocabulary.groups[m_vocabulary.terms[term].group].name + ':' +
                                  m_vocabulary.terms[term].name);
    }

    const SampleSet& m_samples;
    const Vocabulary& m_vocabulary;
    const Checkpoint& m_checkpoint;
    TermReader m_terms;
    Hardware m_hardware;
    NoveltyGauge m_gauge;
    std::vector<std::string> m_cells;
};

void writeRows(const Catalogue& catalogue, const MoreCells& cells, const Job& job, std::ostream& out) {
    std::string lines;
    for (int sample = -1; sample < catalogue.count() && out; ++sample) {
        lines += sample < 0 ? "id" : csvCell(catalogue.idOf(sample));
        cells(lines, sample);
        lines += '\n';
        if (sample % 1000 == 0) {
            job.proceed(1.0 * sample / catalogue.count());
            out << std::exchange(lines, {});
        }
    }
    out << lines;
}

} // namespace

void requireModel(const ProjectState& project) {
    if (!project.model)
        throw Error(project.path.string(), " has no model yet; train it first");
}

void writePredictions(const ProjectState& project, const SampleSet& samples, const Catalogue& catalogue,
                      const Hardware& hardware, std::ostream& out) {
    requireModel(project);
    ModelCells model(project, samples, hardware);
    const auto cells = [&](std::string& line, int sample) {
        model.add(line, sample);
        if (catalogue.keys)
            line += ',' + (sample < 0 ? metadataHeading(catalogue.keys->name) : metadataCell(*catalogue.keys, sample));
    };
    writeRows(catalogue, cells, {}, out);
}

void writeSampleRows(const ProjectState& project, const MoreCells& before, const MoreCells& after, const Job& job,
                     std::ostream& out) {
    std::optional<ModelCells> model;
    if (project.model)
        model.emplace(project, *project.samples, Hardware{.threads = allCores()});
    const auto cells = [&](std::string& line, int sample) {
        before(line, sample);
        if (model)
            model->add(line, sample);
        after(line, sample);
    };
    writeRows(project.origin->catalogue, cells, job, out);
}

Matrix placeSamples(const Checkpoint& checkpoint, const SampleSet& samples, Device device, const Job& job) {
    Matrix positions(samples.count(), checkpoint.architecture.latent);
    job.shareReporting(samples.count(), inferenceBatch, [&](int first, int count) {
        std::ranges::copy(Predictor(checkpoint, {device}).encode(samples, first, count).values,
                          positions.row(first).data());
    });
    return positions;
}

TestScores scoreTestSet(const Checkpoint& checkpoint, const Vocabulary& vocabulary, const TestSet& test, Device device,
                        const Job& job) {
    const TermLayer layer = checkpoint.terms();
    const TermReader terms(vocabulary, layer);
    const std::map<std::string, int> classNamed = classesByName(vocabulary);

    const int count = test.samples.count();
    const Predictor predictor(checkpoint, {device});
    TestScores scores;
    std::vector<double> memberships;
    int correct = 0;
    bool knowsAny = false;
    for (int first = 0; first < count; first += inferenceBatch) {
        job.proceed(1.0 * first / count);
        const Assessment batch = predictor.assess(test.samples, first, std::min(inferenceBatch, count - first));
        for (int index = 0; index < batch.means.rows; ++index) {
            scores.reconstruction += double{batch.reconstruction[index]} / count;
            if (test.classes[first + index].empty())
                continue;
            // A class that the model has never met counts as a miss.
            const auto truth = classNamed.find(nameKey(test.classes[first + index]));
            const bool known = truth != classNamed.end() && terms.knows(truth->second);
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
