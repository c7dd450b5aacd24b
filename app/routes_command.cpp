#include "app/commands.h"
#include "core/data/csv.h"
#include "core/workflow/exploring/routes.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addRoutesCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string name;
        std::string route;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App& command =
        *app.add_subcommand("routes", "List the saved routes, or save or delete one")->require_subcommand(0, 1);
    command.add_option("PROJECT", given->project)->required();
    CLI::App& save = *command.add_subcommand("save", "Save a route under a name");
    save.add_option("NAME", given->name)->required();
    save.add_option("ROUTE", given->route, "Such as 'from 9 to 4, avoiding loop'")->required();
    command.add_subcommand("delete", "Delete a saved route")->add_option("NAME", given->name)->required();
    command.callback([given, &command, &save] {
        const Project project(given->project);
        if (!command.get_subcommands().empty()) {
            std::cout << saveRoute(given->project, given->name,
                                   save.parsed()
                                       ? std::optional(routeCalled(given->route, withAllPlaced(project.state())))
                                       : std::nullopt)
                      << '\n';
            return;
        }
        std::cout << "name,route\n";
        for (const auto& [name, saved] : savedRoutesOf(given->project))
            std::cout << csvCell(name) << ',' << csvCell(describeRoute(saved.route, *project.state().labelling))
                      << '\n';
    });
}

} // namespace fuzzyscope
