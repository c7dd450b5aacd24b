#include "app/commands.h"
#include "app/terminal_progress.h"
#include "core/workflow/label_export.h"
#include "core/workflow/project.h"

#include "core/workflow/regression/regression_project.h"
#include "core/workflow/regression/table_prediction.h"
#include <iostream>

namespace fuzzyscope {

void addExportCommand(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    const auto what = std::make_shared<std::string>();
    CLI::App& command =
        *app.add_subcommand("export", "Print the given and the spread labels, or which inputs matter, as CSV");
    command.add_option("PROJECT", *project)->required();
    command.add_option("WHAT", *what, "labels for images, importance for a regression")
        ->required()
        ->check(CLI::IsMember({"labels", "importance"}));
    command.callback([project, what] {
        if (*what == "labels")
            writeLabels(spreadInTerminal(Project(*project).state()), std::cout);
        else
            writeImportances(RegressionProject(*project).state(), std::cout);
    });
}

} // namespace fuzzyscope
