#include "core/workflow/new_project.h"

#include "core/data/idx.h"
#include "core/data/term_names.h"
#include "core/project/image_store.h"
#include "core/project/label_store.h"
#include "core/project/project_file.h"
#include "core/project/term_store.h"

namespace fuzzyscope {
namespace {

/// The vocabulary is a copy: these labels must not teach the project its classes.
std::vector<std::string> readClassNamesOf(const std::filesystem::path& file, int count, Vocabulary vocabulary) {
    const std::vector<Answer> answers = bindToTerms(readLabelFile(file, count), vocabulary);
    std::vector<std::string> names;
    for (const int term : resolveAnswers(vocabulary, count, answers).classOf)
        names.push_back(term == noTerm ? "" : vocabulary.terms[term].name);
    return names;
}

} // namespace

void createProject(const std::filesystem::path& path, const DataSource& source) {
    requireVacant(path);
    const ImageSet images = readIdxImages(source.images);
    Vocabulary vocabulary = source.vocabulary;
    std::vector<Answer> answers;
    if (!source.labels.empty())
        answers = bindToTerms(readLabelFile(source.labels, images.count()), vocabulary);
    TestSet test;
    if (!source.testImages.empty())
        test.images = readImagesLike(images, source.testImages);
    if (!source.testLabels.empty())
        test.classes = readClassNamesOf(source.testLabels, test.images.count(), vocabulary);

    const std::vector<std::string> truth = source.hiddenLabels.empty()
                                               ? std::vector<std::string>()
                                               : readClassNamesOf(source.hiddenLabels, images.count(), vocabulary);
    createProjectFile(path, ProjectKind::Images, [&](Database& database) {
        writeSamples(database, images);
        writeVocabulary(database, vocabulary);
        appendAnswers(database, answers);
        writeTrueClasses(database, truth);
        if (test.images.count() > 0)
            writeTestSet(database, test);
    });
}

ImageSet readImagesLike(const ImageSet& samples, const std::filesystem::path& file) {
    ImageSet images = readIdxImages(file, samples.range);
    if (images.shape != samples.shape)
        throw Error(file.string(), " has ", images.shape.text(), " images, but the project's are ",
                    samples.shape.text());
    return images;
}

} // namespace fuzzyscope
