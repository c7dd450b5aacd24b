#include "core/workflow/import_preview.h"

#include "core/base/ranks.h"
#include "core/data/column_matching.h"
#include "core/data/term_names.h"

namespace fuzzyscope {

ImportPreview previewImport(DataSource source, const Recipe* known, const Job& job) {
    constexpr int mostShown = 60;
    source.wishes.mostFiles = mostShown;
    const Dataset data = readSource(source, known, job);
    const int count = data.catalogue.count();
    Vocabulary vocabulary;
    const std::vector<Answer> answers = bindToTerms(data.labels, vocabulary);
    const Labels labels = resolveAnswers(vocabulary, count, answers);

    // Of a folder, only those that are shown have been read.
    const bool areFiles = !data.places.empty();
    const std::vector<int> shown = areFiles ? data.places : scatteredAmong(count, mostShown);
    ImportPreview preview{
        .samples = {areFiles || !data.samples.hasImages() ? data.samples.images : data.samples.images.imagesAt(shown)}};
    for (const int sample : shown) {
        preview.ids.push_back(data.catalogue.idOf(sample));
        const int term = labels.classOf[sample];
        preview.classes.push_back(term == noTerm ? "" : vocabulary.terms[term].name);
    }
    if (data.samples.hasVectors())
        preview.samples.vectors = data.samples.vectors.rowsAt(shown);
    preview.isNested = std::ranges::any_of(data.catalogue.sources[0].files,
                                           [](const std::string& file) { return file.find('/') != std::string::npos; });

    preview.lines = {concat(counted(count, data.samples.hasImages() ? "image" : "vector"),
                            data.samples.hasImages() ? ", kept at " : " of ", data.samples.shapeText(), '.'),
                     vocabulary.terms.empty()
                         ? "No labels: you will be asked for a few."
                         : concat(labels.labelledCount(), " labelled, with ", counted(vocabulary.termCount(), "term"),
                                  ": ", someOf(namesOf(vocabulary.terms)), '.')};
    preview.lines.insert(preview.lines.end(), data.notes.begin(), data.notes.end());
    if (!data.testArray.empty() && known == nullptr && source.wishes.embeddings.empty())
        preview.lines.push_back(concat("The array ", data.testArray, " is the test set."));
    if (const std::vector<SkippedFile>& skipped = data.catalogue.skipped; !skipped.empty())
        preview.lines.push_back(
            concat("Some files will be skipped, such as ", skipped[0].id, ": ", skipped[0].reason, '.'));
    return preview;
}

} // namespace fuzzyscope
