#include "app/choice_option.h"
#include "app/commands.h"
#include "app/number_option.h"
#include "app/terminal_training.h"
#include "core/project/project_file.h"
#include "core/workflow/export/class_counts.h"
#include "core/workflow/export/folder_exports.h"
#include "core/workflow/export/label_export.h"
#include "core/workflow/regression/table_prediction.h"
#include "core/workflow/run_command.h"

#include <iostream>

namespace fuzzyscope {

namespace {

struct ExportArguments {
    std::string project;
    std::filesystem::path folder;
    std::vector<std::string> columns;
    std::filesystem::path ids;
    ClassKind classes = ClassKind::Labels;
    int run = 0;
};

} // namespace

void addExportCommand(CLI::App& app) {
    const auto given = std::make_shared<ExportArguments>();
    CLI::App& command = *app.add_subcommand("export", "Take labels, results, sorted images, figures or the model away");
    command.add_option("PROJECT", given->project)->required();
    command.require_subcommand(1);
    const auto addTable = [&](const char* name, const char* help,
                              const std::function<void(const ProjectState&, const Job&)>& print) {
        return command.add_subcommand(name, help)->callback([given, print] {
            const Project project(given->project);
            runJobInTerminal("Exporting", [&](const Job& job) { print(project.state(), job); });
        });
    };
    const auto addFolder = [&](const char* name, const char* help,
                               const std::function<std::string(const ProjectState&, const Job&)>& fill) {
        CLI::App* what = addTable(name, help, [fill](const ProjectState& project, const Job& job) {
            std::cout << fill(project, job) << '\n';
        });
        what->add_option("FOLDER", given->folder, "New or empty")->required();
        return what;
    };
    addTable("labels", "Print the given and the spread labels, as a label file",
             [](const ProjectState& project, const Job& job) { writeLabels(spreadLabels(project, job), std::cout); });
    addTable("samples", "Print each sample's class, prediction, memberships, place and metadata",
             [](const ProjectState& project, const Job& job) { writeSampleTable(project, job, std::cout); });
    addTable("counts", "Print how many samples each class has",
             [given](const ProjectState& project, const Job& job) {
                 writeClassCounts(project, given->columns, job, std::cout);
             })
        ->add_option("--by", given->columns, "A column of the metadata, or folder. Repeat it for more")
        ->allow_extra_args(false)
        ->type_name("COLUMN");
    addTable("skipped", "Print the files that could not be read, and why",
             [](const ProjectState& project, const Job&) { writeSkippedFiles(project.origin->catalogue, std::cout); });
    CLI::App& images = *addFolder(
        "images", "Copy the images into a folder for each class", [given](const ProjectState& project, const Job& job) {
            const auto selection =
                given->ids.empty() ? std::nullopt : std::optional(readIdList(given->ids, project.origin->catalogue));
            return exportImages(project, given->folder, given->classes, selection, job);
        });
    images.add_option("--ids", given->ids, "Only the samples in this CSV file's column id")->type_name("FILE");
    addChoice<ClassKind>(images, "--classes", given->classes, "Default: labels, which is given or else spread");
    addFolder("targets", "Save the given labels as targets.npy and masks.npy",
              [given](const ProjectState& project, const Job&) { return exportTargets(project, given->folder); });
    addFolder("model", "Save the model as safetensors, with a description in JSON",
              [given](const ProjectState& project, const Job&) { return exportModel(project, given->folder); });
    addPictureExports(command, given->project);
    addNumber(*command.add_subcommand("command", "Print the command that repeats a run")->callback([given] {
        const auto print = [&](const auto& project) {
            const auto* run = given->run == 0 ? project.currentRun() : project.findRun(given->run);
            if (run == nullptr)
                throw Error(given->project, " has no run ", given->run == 0 ? "yet" : std::to_string(given->run));
            std::cout << commandOf(*run, project.path) << '\n';
        };
        if (kindOfProject(given->project) == ProjectKind::Regression)
            print(RegressionProject(given->project).state());
        else
            print(Project(given->project).state());
    }),
              "--run", given->run, 1, INT_MAX, "Default: the one in use");
    command.add_subcommand("importance", "Print which inputs matter to a regression")->callback([given] {
        writeImportances(RegressionProject(given->project).state(), std::cout);
    });
}

} // namespace fuzzyscope
