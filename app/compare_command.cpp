#include "app/choice_option.h"
#include "app/commands.h"
#include "app/number_option.h"
#include "app/regression_info.h"
#include "app/terminal_training.h"
#include "app/train_options.h"

#include <iostream>

namespace fuzzyscope {

void addCompareCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        RegressionRequest request;
        TrainRequest hardware;
        int seeds = usualSeeds;
        bool keep = false;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command =
        *app.add_subcommand("compare", "Train the four injections and their rivals on a table, and rank them");
    command.add_option("PROJECT", arguments->project)->required();
    addChoice<Preset>(command, "--preset", arguments->request.preset, "Default: fast");
    addNumber(command, "--seeds", arguments->seeds, 2, mostSeeds, "How often to train each. Default: 3");
    addNumber(command, "--seed", arguments->request.seed, std::uint64_t{0}, UINT64_MAX,
              "The first of them. Default: 0");
    addNumber(command, "--epochs", arguments->request.epochs, 1, maxEpochs,
              "For the networks, instead of the preset's");
    addModelOptions(command, arguments->request);
    addHardwareOptions(command, arguments->hardware);
    command.add_flag("--keep", arguments->keep, "Use the winner from now on");
    command.add_flag("--json", arguments->json, "Print every trial as JSON");
    command.callback([arguments] {
        arguments->request.hardware = tableHardware(arguments->hardware);
        RegressionProject project(arguments->project);
        runInTerminal([&](const std::stop_token& stop, const RegressionHooks& hooks) {
            if (!project.compare(arguments->request, arguments->seeds, stop, hooks))
                throw Error("the comparison was stopped; the project is as it was");
        });
        if (arguments->keep)
            project.useRun(project.state().comparison[0].run);
        (arguments->json ? printComparisonAsJson : printComparison)(project.state().comparison);
        std::cerr << "Run " << project.state().runInUse << " is in use. `fuzzyscope use PROJECT RUN` keeps another.\n";
    });
}

} // namespace fuzzyscope
