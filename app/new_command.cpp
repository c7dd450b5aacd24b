#include "app/choice_option.h"
#include "app/commands.h"
#include "app/import_options.h"
#include "app/number_option.h"
#include "app/terminal_training.h"
#include "app/train_options.h"
#include "core/data/arrays/array_file.h"
#include "core/data/table_samples.h"
#include "core/project/project_file.h"
#include "core/workflow/importing.h"
#include "core/workflow/regression/new_regression.h"

#include <iostream>

namespace fuzzyscope {

namespace {

struct NewArguments {
    std::string project;
    DataSource source;
    bool practice = false;
    TableSource table;
};

void addSampleOptions(CLI::App& images, NewArguments& arguments, CLI::Option* test) {
    DataSource& source = arguments.source;
    addCompanionOptions(images, source);
    images.add_flag("--practice", arguments.practice, "Hide the labels, and score your own against them")
        ->excludes("--no-labels");
    addReadingOptions(images, source.wishes);
    ImageWishes& wishes = source.wishes.images;
    addNumber(images, "--size", wishes.side, smallestWorkingSide, largestWorkingSide,
              "The longer side of the working copies. Default: their own up to 64, else 48");
    images.add_flag("--pad", wishes.pad, "Size matters: shrink all images alike, and fill in around them");
    images.add_flag("--grey", wishes.grey, "Leave out the colours");
    images.add_flag("--first-page", wishes.firstPageOnly, "Do not take the pages of a TIFF file for channels");
    images.add_flag("!--any-orientation", source.orientationMatters, "Turned and mirrored images count as the same");
    addChoice<RowKind>(images, "--as", source.wishes.rowKind, "What rows of numbers are. Default: as they look");
    images.add_option("--test-labels", source.testLabels, "The labels of --test")->type_name("FILE")->needs(test);
    images.add_option("--test-embeddings", source.testEmbeddings, "The embeddings of --test")
        ->type_name("FILE")
        ->needs(test, "--embeddings");
}

void createFromSamples(const NewArguments& arguments) {
    DataSource source = withSample(arguments.source);
    source.wishes.leftOut = arguments.table.leftOut;
    source.wishes.kept = arguments.table.kept;
    source.wishes.layout = {.hasHeader = arguments.table.hasHeader, .mark = arguments.table.mark};
    ImportReport report;
    runJobInTerminal("Reading", [&](const Job& job) {
        report = createProject(arguments.project, arguments.practice ? source.forPractice() : source, job);
    });
    printReport(report, "`export PROJECT skipped`");
    if (report.isOfTable)
        std::cerr << "This is a map of the rows. To predict a column of numbers instead, name it with --target.\n";
    std::cout << "Created " << arguments.project << ": " << report.summary << '\n';
}

void addColumns(CLI::App& command, const char* name, std::vector<std::string>& columns, const char* help) {
    command.add_option(name, columns, help)->allow_extra_args(false)->type_name("COLUMN");
}

/// For any table, whether it is to be mapped or fitted.
void addColumnOptions(CLI::App& command, TableSource& source) {
    addColumns(command, "--leave-out", source.leftOut, "A table's column that is no input. Repeat it for more");
    addColumns(command, "--keep", source.kept, "A table's column that is an input, although it does not look so");
    addLayoutOptions(command, source.hasHeader, source.mark);
}

void addTableOptions(CLI::App& tables, TableSource& source) {
    tables.add_option("--target", source.target, "The column to predict: its name, or its number from 1")
        ->type_name("COLUMN");
    addColumns(tables, "--category", source.categories, "A column whose numbers are codes");
    tables.add_option("--key", source.key, "The column to copy into the predictions")->type_name("COLUMN");
    CLI::Option* way = addChoice<HoldOut>(tables, "--hold-out", source.holdOut.kind,
                                          "How rows are held out from training. Default: random");
    tables.add_option("--group", source.group, "Hold out whole groups of rows that share this column's value")
        ->type_name("COLUMN");
    addNumber(tables, "--test-share", source.holdOut.testShare, 0.001, 0.9,
              "The share of the rows that only tests. Default: about 0.1");
    addNumber(tables, "--seed", source.holdOut.seed, std::uint64_t{0}, UINT64_MAX,
              "Decides which rows are held out. Default: 0");
    tables.callback([&source, way] {
        if (way->count() > 0 && (source.holdOut.kind == HoldOut::Group) == source.group.empty())
            throw CLI::ValidationError(source.group.empty()
                                           ? "holding out by group needs --group COLUMN"
                                           : "--group is a way to hold rows out, so it excludes --hold-out");
        if (!source.group.empty())
            source.holdOut.kind = HoldOut::Group;
    });
}

void createFromTable(const NewArguments& arguments) {
    TableSource source = arguments.table;
    source.data = arguments.source.data;
    source.test = arguments.source.testData;
    if (!source.test.empty() && source.holdOut.testShare)
        throw CLI::ValidationError("--test gives the test rows, so --test-share does not apply");
    requireVacant(arguments.project);
    std::string understood;
    const Study study = readStudy(source, &understood);
    createRegressionProject(arguments.project, study);
    std::cerr << "Read " << source.data << ": " << understood << ".\n";
    std::string plainInputs;
    for (std::size_t column = 0; column < study.roles.size(); ++column) {
        const std::string& name = study.table.columns[column].name;
        if (!study.notes[column].empty())
            std::cerr << "  " << name << " (" << nameOf(study.roles[column]) << "): " << study.notes[column] << '\n';
        else if (study.roles[column] == ColumnRole::Input)
            plainInputs += (plainInputs.empty() ? "  numbers (inputs): " : ", ") + name;
    }
    std::cerr << plainInputs << (plainInputs.empty() ? "" : "\n");
    if (const int copies = source.test.empty() ? 0 : testRowsSeenInTraining(study); copies > 0)
        std::cerr << "  " << counted(copies, "row") << " of " << source.test
                  << " also train, so the test scores will be too good\n";
    std::cout << "Created " << arguments.project << ": " << study.target().name << " from "
              << counted(countOf(study.columnsFor(ColumnRole::Input)), "input") << "; " << describeRows(study) << '\n';
}

} // namespace

void addNewCommand(CLI::App& app) {
    const auto arguments = std::make_shared<NewArguments>();
    CLI::App& command =
        *app.add_subcommand("new", "Make a project of images or vectors, or with --target a regression");
    command.add_option("PROJECT", arguments->project, "The file to create")->required();
    command
        .add_option("DATA", arguments->source.data,
                    "A folder of images, a NumPy or IDX file, a table, or mnist, sine, growing-noise or two-modes")
        ->required();
    CLI::Option* test =
        command.add_option("--test", arguments->source.testData, "Data that only scores finished models")
            ->type_name("DATA");
    addColumnOptions(command, arguments->table);
    addSampleOptions(*command.add_option_group(imageOptions), *arguments, test);
    addTableOptions(*command.add_option_group(tableOptions), arguments->table);
    command.callback([arguments, &command] {
        const bool isRegression = !arguments->table.target.empty() || isTableSample(arguments->source.data.string());
        refuseOptions(command, isRegression ? imageOptions : tableOptions,
                      isRegression ? "a regression" : "images or vectors; a regression needs --target");
        if (arguments->practice && withSample(arguments->source).labels.empty() &&
            is_regular_file(arguments->source.data) && openArray(arguments->source.data))
            throw CLI::ValidationError("--practice needs labels to hide");
        (isRegression ? createFromTable : createFromSamples)(*arguments);
    });
}

} // namespace fuzzyscope
