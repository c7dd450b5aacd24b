#include "core/workflow/importing.h"

#include "core/data/arrays/npz.h"
#include "core/data/metadata.h"
#include "core/data/term_names.h"
#include "core/labelling/audit.h"
#include "core/learning/options.h"
#include "core/project/project_file.h"
#include "core/project/sample_store.h"
#include "core/project/term_store.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/newcomers.h"
#include "core/workflow/project.h"
#include "core/workflow/project_lock.h"

#include <set>

namespace fuzzyscope {

namespace {

/// The vocabulary is a copy: these labels must not teach the project its classes.
std::vector<std::string> classNamesOf(const Dataset& data, Vocabulary vocabulary) {
    const std::vector<Answer> answers = bindToTerms(data.labels, vocabulary);
    std::vector<std::string> names;
    for (const int term : resolveAnswers(vocabulary, data.samples.count(), answers).classOf)
        names.push_back(term == noTerm ? "" : vocabulary.terms[term].name);
    return names;
}

TestSet readTestSetFor(const DataSource& source, const Dataset& data, ImportReport& report, const Job& job) {
    DataSource test{source.testData, source.testLabels};
    test.wishes = {.classesFromFolders = source.wishes.classesFromFolders && source.testLabels.empty(),
                   .embeddings = source.testEmbeddings,
                   .layout = source.wishes.layout,
                   .labelColumn = source.wishes.labelColumn};
    if (test.data.empty() && !data.testArray.empty() && source.wishes.embeddings.empty()) {
        test.data = source.data;
        test.wishes.array = data.testArray;
    } else if (is_regular_file(test.data) && Npz::isOne(test.data)) {
        const Npz npz(test.data);
        test.wishes.array = npz.testName(npz.samplesName());
    }
    if (test.data.empty())
        return {};
    Dataset read = readSource(test, &data.recipe, job);
    for (const SkippedFile& file : read.catalogue.skipped)
        report.notes.push_back(concat("Skipped the test image ", file.id, ": ", file.reason, '.'));
    std::vector<std::string> classes = classNamesOf(read, source.vocabulary);
    const auto keysOf = [](const std::vector<LabelRow>& rows) {
        std::set<std::string> names;
        for (const LabelRow& row : rows)
            names.insert(row.label);
        std::set<std::string> keys;
        std::ranges::transform(names, std::inserter(keys, keys.end()), nameKey);
        return keys;
    };
    const std::set<std::string> taught = keysOf(data.labels);
    if (read.labels.empty())
        report.notes.emplace_back("The test set has no labels, so it will give no accuracy.");
    else if (!taught.empty() &&
             std::ranges::none_of(keysOf(read.labels), [&](const std::string& key) { return taught.contains(key); }))
        report.notes.push_back(
            concat("None of the test set's classes, such as '", read.labels[0].label, "', is among the labels."));
    if (read.samples.hasVectors())
        read.samples.images = {};
    return {std::move(read.samples), std::move(classes)};
}

/// Of what the project has and what it is to get.
void requireRoom(const SampleSet& present, const SampleSet& more) {
    const auto memoryOf = [](const SampleSet& set) {
        return set.images.pixels.size() + std::span(set.vectors.values).size_bytes();
    };
    if (present.count() + more.count() > maxSamples || memoryOf(present) + memoryOf(more) > maxUnpackedBytes)
        throw Error("the project would pass the limit of ", maxSamples, " samples, or of ", maxUnpackedBytes >> 30U,
                    " GiB");
}

} // namespace

Job readingJob(const std::stop_token& stop, std::function<void(double)> progressed) {
    return {allCores(), stop, std::move(progressed)};
}

Dataset readSource(const DataSource& source, const Recipe* known, const Job& job) {
    // A name that was mistyped must not wait for a million images.
    for (const std::filesystem::path& file : {source.data, source.labels, source.wishes.embeddings, source.metadata,
                                              source.testData, source.testLabels, source.testEmbeddings})
        if (std::error_code error; !file.empty() && !exists(status(file, error)))
            throw Error("cannot open ", file.string(), ": ", error.message());
    Dataset data = readDataset({source.data, source.wishes, known, job});
    if (source.labelUse == LabelUse::Ignored)
        data.labels.clear();
    else if (!source.labels.empty())
        data.labels = readLabelFile(source.labels, data.catalogue);
    if (!source.metadata.empty())
        mergeMetadata(data.metadata, readMetadata(source.metadata, data.catalogue, data.notes), data.catalogue.count());
    return data;
}

ImportReport createProject(const std::filesystem::path& path, const DataSource& source, const Job& job) {
    requireVacant(path);
    Dataset data = readSource(source, nullptr, job);
    requireRoom({}, data.samples);
    if (source.labelUse == LabelUse::Hidden && data.labels.empty())
        throw Error(source.data.string(), " has no labels to hide");
    ImportReport report{data.samples.count(), data.catalogue.skipped, data.notes};
    const bool isGiven = source.labelUse == LabelUse::Given;
    Vocabulary vocabulary = isGiven ? source.vocabulary : Vocabulary();
    const std::vector<Answer> answers = isGiven ? bindToTerms(data.labels, vocabulary) : std::vector<Answer>();
    report.hasLabels = !answers.empty();
    report.isOfTable = data.recipe.isOfTable();
    const TestSet test = readTestSetFor(source, data, report, job);
    report.summary = summaryOf(data.samples, resolveAnswers(vocabulary, report.added, answers), test.samples.count());

    createProjectFile(path, ProjectKind::Images, [&](Database& database) {
        appendSamples(database, data.samples, 0);
        writeOrigin(database, path,
                    {data.recipe, std::move(data.catalogue), std::move(data.metadata), source.orientationMatters});
        writeVocabulary(database, vocabulary);
        appendAnswers(database, answers);
        if (source.labelUse == LabelUse::Hidden)
            writeTrueClasses(database, classNamesOf(data, {}));
        writeTestSet(database, test);
        job.proceed(1);
    });
    return report;
}

ImportReport addData(const std::filesystem::path& project, const DataSource& source, const Job& job) {
    const ProjectState present = Project(project).state();
    const ProjectLock lock(project, 2);
    Origin origin = *present.origin;
    Dataset data = readSource(source, &origin.recipe, job);
    if (origin.recipe.hasImages() != data.samples.hasImages())
        throw Error(source.data.string(), origin.recipe.hasImages()
                                              ? " holds no images, and every sample of the project needs one"
                                              : " holds images, but the project's samples are vectors");
    const std::vector<std::string> hidden = classNamesOf(data, {});
    const std::vector<int> numbers = keepNewcomers(data, origin.catalogue, *present.samples);
    requireRoom(*present.samples, data.samples);

    const int first = origin.catalogue.count();
    ImportReport report{data.samples.count(), data.catalogue.skipped, data.notes};
    origin.recipe.images = data.recipe.images;
    extendCatalogue(origin.catalogue, std::move(data.catalogue));
    mergeMetadata(origin.metadata, data.metadata, origin.catalogue.count(), numbers);
    for (LabelRow& row : data.labels)
        row.sample = numbers[row.sample];
    // What the data itself says of samples that are there already may have been corrected since.
    std::erase_if(data.labels, [&](const LabelRow& row) { return row.sample < first && source.labels.empty(); });
    Database database = openProjectFile(project);
    database.write([&] {
        requireSameOrigin(database, origin);
        writeOrigin(database, project, origin);
        appendSamples(database, data.samples, first);
        SharedLabelling labelling = readLabelling(database, std::make_shared<Catalogue>(origin.catalogue), nullptr);
        // The audit's samples are no longer a random draw from all.
        if (report.added > 0 && !standingAudit(labelling->labels).empty()) {
            const LabelChange change = changeLabels(database, labelling, releaseAudit());
            report.notes.push_back(change.news + " An audit must be drawn from all samples, so it starts afresh.");
            labelling = change.labelling;
        }
        if (present.trueClasses && !data.labels.empty()) {
            std::vector<std::string> truth(report.added);
            for (int place = 0; place < countOf(numbers); ++place)
                if (numbers[place] >= first)
                    truth[numbers[place] - first] = hidden[place];
            writeTrueClasses(database, truth, first);
            report.notes.emplace_back("The project is for practice, so their labels are hidden too.");
        } else if (!data.labels.empty()) {
            const LabelChange change = changeLabels(database, labelling, giveLabels(std::move(data.labels)));
            report.notes.push_back(change.news);
            labelling = change.labelling;
        }
        report.summary = summaryOf(*present.samples, labelling->labels, present.testCount);
        job.proceed(1);
    });
    return report;
}

} // namespace fuzzyscope
