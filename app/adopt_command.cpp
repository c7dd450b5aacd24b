#include "app/commands.h"
#include "app/terminal_training.h"
#include "core/data/id_finder.h"
#include "core/workflow/exploring/anomalies.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addAdoptCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string id;
        std::string name;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("adopt", "Make a new class of the cluster of novel samples around one");
    command.add_option("PROJECT", given->project)->required();
    command.add_option("ID", given->id, "A sample, such as one from find --order novelty")->required();
    command.add_option("NAME", given->name, "Of the new class")->required();
    command.callback([given] {
        Project project(given->project);
        const int seed = sampleCalled(given->id, project.state().origin->catalogue);
        std::vector<int> cluster;
        runJobInTerminal("Measuring", [&](const Job& job) {
            cluster = novelClusterOf(seed, project.state(), measureStrangeness(project.state(), job), job);
        });
        std::cout << project.changeLabels(adoptAsClass(given->name, cluster)) << '\n';
    });
}

} // namespace fuzzyscope
