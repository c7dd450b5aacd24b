#include "app/commands.h"
#include "app/terminal_progress.h"
#include "core/workflow/label_export.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addExportCommand(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    CLI::App& command = *app.add_subcommand("export", "Print the given and the spread labels, as CSV");
    command.add_option("PROJECT", *project)->required();
    command.add_option("WHAT")->description("What to export")->required()->check(CLI::IsMember({"labels"}));
    command.callback([project] { writeLabels(spreadInTerminal(Project(*project).state()), std::cout); });
}

} // namespace fuzzyscope
