#include "app/commands.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addLabelCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string file;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("label", "Add the labels in a file, all of them or none");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_option("FILE", arguments->file, "CSV with the header id,label, or .npy or IDX")->required();
    command.callback(
        [arguments] { std::cout << Project(arguments->project).changeLabels(importLabels(arguments->file)) << '\n'; });
}

} // namespace fuzzyscope
