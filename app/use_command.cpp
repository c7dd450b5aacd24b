#include "app/commands.h"
#include "core/project/project_file.h"
#include "core/workflow/project.h"
#include "core/workflow/regression/regression_project.h"

#include <iostream>

namespace fuzzyscope {

void addUseCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::int64_t run = 0;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("use", "Go back to the model that an earlier run left");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_option("RUN", arguments->run, "Its number, as info lists it")->required();
    command.callback([arguments] {
        if (kindOfProject(arguments->project) == ProjectKind::Regression)
            RegressionProject(arguments->project).useRun(arguments->run);
        else
            Project(arguments->project).useRun(arguments->run);
        std::cout << "Run " << arguments->run << " is in use.\n";
    });
}

} // namespace fuzzyscope
