#include "core/workflow/label_export.h"

#include "core/data/csv.h"
#include "core/workflow/output_file.h"

namespace fuzzyscope {
namespace {

class LabelRows {
public:
    LabelRows(const Labelling& labelling, std::ostream& out)
        : m_vocabulary(labelling.vocabulary), m_labels(labelling.labels), m_out(out) {}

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
        return m_out << answer.sample << ',' << csvCell(term.name) << ',' << answer.value << ','
                     << csvCell(m_vocabulary.groups[term.group].name)
                     << (answer.kind == AnswerKind::Degree ? ",term," : ",,");
    }

private:
    const Vocabulary& m_vocabulary;
    const Labels& m_labels;
    std::ostream& m_out;
};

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
            out << sample << ",,skip,,,given,\n";
        if (const Guess& guess = spreading.spread.classes[sample]; guess.term != noTerm)
            rows.begin({sample, AnswerKind::Yes, guess.term})
                << "inferred," << std::round(1000 * guess.confidence) / 1000 << '\n';
    }
    for (const Answer& guess : spreading.spread.others)
        rows.begin(guess) << "inferred,\n";
}

void saveLabels(const ProjectState& project, const std::filesystem::path& file) {
    saveText(file, {project.path}, [&](std::ostream& out) { writeLabels(spreadLabels(project, surveyJob()), out); });
}

} // namespace fuzzyscope
