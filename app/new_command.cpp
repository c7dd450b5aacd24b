#include "app/commands.h"
#include "core/workflow/new_project.h"
#include "core/workflow/project.h"

#include "app/choice_option.h"
#include "app/number_option.h"
#include "app/train_options.h"
#include "core/data/table_samples.h"
#include "core/data/text_file.h"
#include "core/project/project_file.h"
#include "core/workflow/regression/new_regression.h"
#include <iostream>

namespace fuzzyscope {
namespace {

struct NewArguments {
    std::string project;
    std::string data;
    std::string labels;
    bool noLabels = false;
    bool practice = false;
    std::string test;
    std::string testLabels;
    TableSource table;

    DataSource source() const {
        DataSource source = resolveData(data);
        if (noLabels) {
            source.labels.clear();
            source.vocabulary = {};
        }
        if (!labels.empty())
            source.labels = labels;
        if (!test.empty()) {
            const DataSource sample = resolveData(test);
            source.testImages = sample.testImages.empty() ? sample.images : sample.testImages;
            source.testLabels = testLabels.empty() ? sample.testLabels.string() : testLabels;
        }
        if (practice && source.labels.empty())
            throw CLI::ValidationError("--practice needs labels to hide");
        return practice ? source.forPractice() : source;
    }
};

void addTableOptions(CLI::App& tables, TableSource& source) {
    const auto addColumns = [&](const char* name, std::vector<std::string>& columns, const char* help) {
        tables.add_option(name, columns, help)->allow_extra_args(false)->type_name("COLUMN");
    };
    tables.add_option("--target", source.target, "The column to predict: its name, or its number from 1")
        ->type_name("COLUMN");
    addColumns("--leave-out", source.leftOut, "A column that is no input. Repeat it for more");
    addColumns("--keep", source.kept, "An input, although it looks like an identifier");
    addColumns("--category", source.categories, "A column whose numbers are codes");
    tables.add_option("--key", source.key, "The column to copy into the predictions")->type_name("COLUMN");
    CLI::Option* way = addChoice<HoldOut>(tables, "--hold-out", source.holdOut.kind,
                                          "How rows are held out from training. Default: random");
    tables.add_option("--group", source.group, "Hold out whole groups of rows that share this column's value")
        ->type_name("COLUMN");
    addNumber(tables, "--test-share", source.holdOut.testShare, 0.001, 0.9,
              "The share of the rows that only tests. Default: about 0.1");
    addNumber(tables, "--seed", source.holdOut.seed, std::uint64_t{0}, UINT64_MAX,
              "Decides which rows are held out. Default: 0");
    tables.add_flag_function(
        "--header,!--no-header", [&](std::int64_t has) { source.hasHeader = has > 0; },
        "Whether the first row names the columns. Default: as it looks");
    addChoice<DecimalMark>(tables, "--decimal-mark", source.mark,
                           "For a file in which 1,234 could be either. Default: as it looks");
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
    source.data = arguments.data;
    source.test = arguments.test;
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
    CLI::App& command = *app.add_subcommand("new", "Make a project from images, or with --target from a table");
    command.add_option("PROJECT", arguments->project, "The file to create")->required();
    command.add_option("DATA", arguments->data, "An IDX file, a table, or mnist, sine, growing-noise or two-modes")
        ->required();
    CLI::Option* test = command.add_option("--test", arguments->test, "Images or rows that only score finished models");
    CLI::App& images = *command.add_option_group(imageOptions);
    CLI::Option* labels = images.add_option("--labels", arguments->labels, "An IDX or CSV file of labels");
    images.add_flag("--no-labels", arguments->noLabels, "Leave out a built-in sample's labels")->excludes(labels);
    images.add_flag("--practice", arguments->practice, "Hide the labels, and score your own against them");
    images.add_option("--test-labels", arguments->testLabels, "The labels of --test")->needs(test);
    addTableOptions(*command.add_option_group(tableOptions), arguments->table);
    command.callback([arguments, &command] {
        const bool isTable = !arguments->table.target.empty() || isTableSample(arguments->data);
        refuseOptions(command, isTable ? imageOptions : tableOptions,
                      isTable ? "a table" : "images; a table needs --target");
        if (isTable)
            return createFromTable(*arguments);
        if (std::filesystem::is_regular_file(arguments->data) && looksLikeText(arguments->data))
            throw Error(arguments->data,
                        " is not an IDX file of images; if it is a table, name the column to predict with --target");
        createProject(arguments->project, arguments->source());
        std::cout << "Created " << arguments->project << ": " << Project(arguments->project).state().summary() << '\n';
    });
}

} // namespace fuzzyscope
