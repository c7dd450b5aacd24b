#include "core/workflow/export/label_export.h"

#include "core/data/csv.h"
#include "core/data/metadata.h"
#include "core/workflow/prediction.h"

namespace fuzzyscope {

namespace {

class LabelRows {
public:
    LabelRows(const Labelling& labelling, std::ostream& out)
        : m_vocabulary(labelling.vocabulary), m_labels(labelling.labels), m_catalogue(*labelling.catalogue),
          m_out(out) {}

    void writeGiven(int group) {
        const std::vector<int> terms = m_vocabulary.termsOf(group);
        for (int sample = 0; sample < m_labels.mask.rows; ++sample) {
            if (const std::optional<int> yes = m_labels.decidedAmong(terms, sample);
                m_vocabulary.groups[group].exclusive && yes) {
                begin({sample, AnswerKind::Yes, terms[*yes]}) << "given,\n";
                continue;
            }
            for (const int term : terms)
                if (m_labels.mask(sample, term) > 0)
                    begin({sample, AnswerKind::Degree, term, m_labels.target(sample, term)}) << "given,\n";
        }
    }

    /// Writes a row up to its source.
    std::ostream& begin(const Answer& answer) {
        const Term& term = m_vocabulary.terms[answer.term];
        return m_out << csvCell(m_catalogue.idOf(answer.sample)) << ',' << csvCell(term.name) << ',' << answer.value
                     << ',' << csvCell(m_vocabulary.groups[term.group].name)
                     << (answer.kind == AnswerKind::Degree ? ",term," : ",,");
    }

private:
    const Vocabulary& m_vocabulary;
    const Labels& m_labels;
    const Catalogue& m_catalogue;
    std::ostream& m_out;
};

double shownConfidence(const Guess& guess) {
    return std::round(1000.0 * guess.confidence) / 1000;
}

} // namespace

void writeLabels(const Spreading& spreading, std::ostream& out) {
    const Labelling& labelling = *spreading.labelling;
    out << "id,label,value,group,scope,source,confidence\n";
    LabelRows rows(labelling, out);
    // Group by group, because the first that a file names holds the classes.
    for (int group = 0; group < countOf(labelling.vocabulary.groups); ++group)
        rows.writeGiven(group);
    for (int sample = 0; sample < labelling.labels.mask.rows; ++sample) {
        if (labelling.labels.skipped[sample])
            out << csvCell(labelling.catalogue->idOf(sample)) << ",,skip,,,given,\n";
        if (const Guess& guess = spreading.spread.classes[sample]; guess.term != noTerm)
            rows.begin({sample, AnswerKind::Yes, guess.term}) << "inferred," << shownConfidence(guess) << '\n';
    }
    for (const Answer& guess : spreading.spread.others)
        rows.begin(guess) << "inferred,\n";
}

void writeSampleTable(const ProjectState& project, const Job& job, std::ostream& out) {
    const std::vector<Guess> guesses = spreadClasses(project, job).classes;
    const std::vector<Term>& terms = project.labelling->vocabulary.terms;
    const auto label = [&](std::string& line, int sample) {
        if (sample < 0)
            line += ",label,value,source,confidence";
        else if (const int given = project.labelling->labels.classOf[sample]; given != noTerm)
            line += ',' + csvCell(terms[given].name) +
                    concat(',', project.labelling->labels.target(sample, given), ",given,");
        else if (const Guess& guess = guesses[sample]; guess.term != noTerm)
            line += ',' + csvCell(terms[guess.term].name) + ",,inferred," + numberText(shownConfidence(guess));
        else
            line += ",,,,";
    };
    const auto metadata = [&](std::string& line, int sample) {
        for (const Column& column : project.origin->metadata.columns)
            line += ',' + (sample < 0 ? metadataHeading(column.name) : metadataCell(column, sample));
    };
    writeSampleRows(project, label, metadata, job, out);
}

void writeSkippedFiles(const Catalogue& catalogue, std::ostream& out) {
    out << "id,reason\n";
    for (const SkippedFile& file : catalogue.skipped)
        out << csvCell(file.id) << ',' << csvCell(file.reason) << '\n';
}

} // namespace fuzzyscope
