#include "app/commands.h"
#include "core/workflow/new_project.h"
#include "core/workflow/project.h"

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

} // namespace

void addNewCommand(CLI::App& app) {
    const auto arguments = std::make_shared<NewArguments>();
    CLI::App& command = *app.add_subcommand("new", "Make a project from images");
    command.add_option("PROJECT", arguments->project, "The file to create")->required();
    command.add_option("DATA", arguments->data, "An IDX file, plain or gzipped, or mnist")->required();
    CLI::Option* labels = command.add_option("--labels", arguments->labels, "An IDX or CSV file of labels");
    command.add_flag("--no-labels", arguments->noLabels, "Leave out a built-in sample's labels")->excludes(labels);
    command.add_flag("--practice", arguments->practice, "Hide the labels, and score your own against them");
    CLI::Option* test = command.add_option("--test", arguments->test, "Images that only score finished models");
    command.add_option("--test-labels", arguments->testLabels, "Their labels")->needs(test);
    command.callback([arguments] {
        createProject(arguments->project, arguments->source());
        std::cout << "Created " << arguments->project << ": " << Project(arguments->project).state().summary() << '\n';
    });
}

} // namespace fuzzyscope
