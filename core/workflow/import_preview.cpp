#include "core/workflow/import_preview.h"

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

    ImportPreview preview{.samples = {{data.samples.images.shape}}};
    std::vector<int> shown = data.places;
    for (int index = 0; data.places.empty() && index < std::min(count, mostShown); ++index)
        shown.push_back(static_cast<int>(std::int64_t{index} * count / std::min(count, mostShown)));
    for (int index = 0; index < countOf(shown); ++index) {
        if (data.samples.hasImages())
            std::ranges::copy(data.samples.images.image(data.places.empty() ? shown[index] : index),
                              std::back_inserter(preview.samples.images.pixels));
        preview.ids.push_back(data.catalogue.idOf(shown[index]));
        const int term = labels.classOf[shown[index]];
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
