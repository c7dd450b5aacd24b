#include "app/commands.h"
#include "core/workflow/origin_edits.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addSetCommand(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    const auto value = std::make_shared<std::string>();
    CLI::App& command =
        *app.add_subcommand("set", "Say whether orientation matters, or where the originals have moved");
    command.add_option("PROJECT", *project)->required();
    command.require_subcommand(1);
    const auto change = [project](const OriginEdit& edit) {
        std::cout << changeOrigin(Project(*project).state(), edit) << '\n';
    };
    command.add_subcommand("orientation-matters", "If not, turned and mirrored images count as the same")
        ->callback([=] { change(setOrientationMatters(*value == "yes")); })
        ->add_option("ANSWER", *value)
        ->required()
        ->transform(CLI::IsMember({"yes", "no"}, CLI::ignore_case));
    command.add_subcommand("folder", "Where the folder of images is now")
        ->callback([=] { change(locateFolder(*value)); })
        ->add_option("FOLDER", *value)
        ->required();
}

} // namespace fuzzyscope
