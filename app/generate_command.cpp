#include "app/commands.h"
#include "app/number_option.h"
#include "core/workflow/export/picture_export.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addGenerateCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string expression;
        std::filesystem::path folder;
        int count = 24;
        std::uint64_t seed = 0;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("generate", "Make new samples that satisfy a fuzzy expression");
    command.add_option("PROJECT", given->project)->required();
    command.add_option("EXPRESSION", given->expression, "Such as '4 and loop'")->required();
    command.add_option("FOLDER", given->folder, "New or empty")->required();
    addNumber(command, "--count", given->count, 1, mostGenerated, "Default: 24");
    addNumber(command, "--seed", given->seed, std::uint64_t{0}, UINT64_MAX, "Default: 0");
    command.callback([given] {
        std::cout << exportGenerated(withAllPlaced(Project(given->project).state()), given->expression, given->count,
                                     given->seed, given->folder)
                  << '\n';
    });
}

} // namespace fuzzyscope
