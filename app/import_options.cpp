#include "app/import_options.h"

#include "app/choice_option.h"

#include <iostream>

namespace fuzzyscope {

void addReadingOptions(CLI::App& command, ReadingWishes& wishes) {
    command
        .add_option("--embeddings", wishes.embeddings, "A vector for each image, which the model reads in its place")
        ->type_name("FILE");
    command.add_option("--array", wishes.array, "Which array of an .npz file holds the samples")->type_name("NAME");
    command.add_option("--label-column", wishes.labelColumn, "A table's labels. Default: label, class or target")
        ->type_name("COLUMN");
}

void addCompanionOptions(CLI::App& command, DataSource& source) {
    CLI::Option* labels =
        command.add_option("--labels", source.labels, "A CSV, .npy or IDX file of labels")->type_name("FILE");
    CLI::Option* folders =
        command.add_flag("--classes-from-folders", source.wishes.classesFromFolders, "Each sub-folder is a class")
            ->excludes(labels);
    command
        .add_flag_callback(
            "--no-labels", [&source] { source.labelUse = LabelUse::Ignored; },
            "Leave out the labels that the data holds")
        ->excludes(labels, folders);
    command.add_option("--metadata", source.metadata, "A table to join by file name, such as plates and wells")
        ->type_name("FILE");
}

DataSource withSample(const DataSource& given) {
    const DataSource sample = resolveData(given.data);
    DataSource source = given;
    source.data = sample.data;
    source.vocabulary = sample.vocabulary;
    if (given.labels.empty())
        source.labels = sample.labels;
    const DataSource test = given.testData.empty() ? sample : resolveData(given.testData);
    if (!test.testData.empty())
        source.testData = test.testData;
    if (given.testLabels.empty())
        source.testLabels = test.testLabels;
    return source;
}

void printReport(const ImportReport& report, const char* whereAllAre) {
    for (const std::string& note : report.notes)
        std::cerr << note << '\n';
    const int listed = whereAllAre == nullptr ? countOf(report.skipped) : std::min(countOf(report.skipped), 20);
    if (listed > 0)
        std::cerr << "Skipped " << counted(countOf(report.skipped), "file") << ":\n";
    for (const SkippedFile& file : std::span(report.skipped).first(listed))
        std::cerr << "  " << file.id << ": " << file.reason << '\n';
    if (listed < countOf(report.skipped))
        std::cerr << "  and more, which " << whereAllAre << " lists.\n";
}

void addLayoutOptions(CLI::App& command, std::optional<bool>& hasHeader, std::optional<DecimalMark>& mark) {
    command.add_flag_function(
        "--header,!--no-header", [&](std::int64_t has) { hasHeader = has > 0; },
        "Whether a table's first row names the columns. Default: as it looks");
    addChoice<DecimalMark>(command, "--decimal-mark", mark,
                           "For a table in which 1,234 could be either. Default: as it looks");
}

} // namespace fuzzyscope
