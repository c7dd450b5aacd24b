#include "app/commands.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addUndoCommands(CLI::App& app) {
    const auto add = [&](const char* name, const char* help, TimeTravel direction) {
        const auto project = std::make_shared<std::string>();
        CLI::App& command = *app.add_subcommand(name, help);
        command.add_option("PROJECT", *project)->required();
        command.callback([project, direction] { std::cout << Project(*project).changeLabels(direction) << '\n'; });
    };
    add("undo", "Take back the last change to the labels or the terms", TimeTravel::Undo);
    add("redo", "Bring back what undo took", TimeTravel::Redo);
}

} // namespace fuzzyscope
