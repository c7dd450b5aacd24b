#include "app/choice_option.h"
#include "app/commands.h"
#include "app/number_option.h"
#include "app/terminal_training.h"
#include "app/train_options.h"
#include "core/learning/predictor.h"
#include "core/workflow/regression/reproduction.h"
#include <iostream>
#include <nlohmann/json.hpp>

namespace fuzzyscope {

void addReproduceCommand(CLI::App& app) {
    struct Arguments {
        std::string folder;
        ReproductionOptions options;
        TrainRequest hardware;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    ReproductionOptions& options = arguments->options;
    CLI::App& command =
        *app.add_subcommand("reproduce", "Repeat a paper's experiments")
             ->require_subcommand(1)
             ->add_subcommand("cgan", "Tables 1 to 5 of Fuzzy Generative Adversarial Networks, beside its figures");
    command.add_option("FOLDER", arguments->folder, "It holds the paper's data sets")->required();
    addChoices<Appendix>(command, "--data", options.tables, "Default: all five");
    addChoices<Preset>(command, "--presets", options.presets, "Default: all three");
    command.add_flag("!--no-dnn", options.withDnn, "Leave out the DNN, and with it tables 4 and 5");
    addNumber(command, "--seeds", options.seeds, 1, mostSeeds, "How often to train each model. Default: 3");
    addNumber(command, "--seed", options.run.seed, std::uint64_t{0}, UINT64_MAX, "The first of them. Default: 0");
    addNumber(command, "--epochs", options.run.epochs, 1, maxEpochs, "Instead of the presets'");
    addHardwareOptions(command, arguments->hardware);
    command.add_flag("--json", arguments->json, "Print every trial as JSON");
    command.callback([arguments] {
        requireDevice(arguments->hardware.device);
        arguments->options.folder = arguments->folder;
        arguments->options.run.hardware = tableHardware(arguments->hardware);
        std::optional<std::vector<Reproduced>> results;
        runInTerminal([&](const std::stop_token& stop, const RegressionHooks& hooks) {
            results = reproduce(arguments->options, stop, hooks.progressed);
        });
        if (!results)
            throw Error("the reproduction was stopped");
        if (!arguments->json)
            return writeReproduction(*results, std::cout);
        nlohmann::ordered_json json;
        for (const Reproduced& result : *results)
            json[nameOf(result.paper->name)] = nlohmann::ordered_json::parse(comparisonToJson(result.models));
        std::cout << json << '\n';
    });
}

} // namespace fuzzyscope
