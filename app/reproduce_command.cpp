#include "app/choice_option.h"
#include "app/commands.h"
#include "app/gui.h"
#include "app/number_option.h"
#include "app/terminal_training.h"
#include "app/train_options.h"
#include "core/learning/predictor.h"
#include "core/workflow/article/experiments.h"
#include "core/workflow/regression/reproduction.h"
#include "ui/window/figures.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace fuzzyscope {

namespace {

void addCganPaper(CLI::App& papers) {
    struct Arguments {
        std::string folder;
        ReproductionOptions options;
        TrainRequest hardware;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    ReproductionOptions& options = arguments->options;
    CLI::App& command =
        *papers.add_subcommand("cgan", "Tables 1 to 5 of Fuzzy Generative Adversarial Networks, beside its figures");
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

void addCvaeArticle(CLI::App& papers) {
    struct Arguments {
        ArticleOptions options;
        TrainRequest hardware;
    };
    const auto arguments = std::make_shared<Arguments>();
    ArticleOptions& options = arguments->options;
    CLI::App& command = *papers.add_subcommand(
        "cvae", "The experiments of the article on the fuzzy CVAE, each as a figure and a CSV file");
    command.add_option("FOLDER", options.folder,
                       "For the results. Given again, it goes on where it ended. Default: fuzzyscope-article");
    addChoices<Experiment>(command, "--only", options.experiments, "Default: all five");
    addChoice<Network>(command, "--network", options.network, "Default: compact");
    addNumber(command, "--epochs", options.epochs, 1, maxEpochs, "Of each run. Default: 10");
    addNumber(command, "--seeds", options.seeds, 1, mostSeeds, "Of 10 against 12 terms. Default: 5");
    addHardwareOptions(command, arguments->hardware);
    options.folder = "fuzzyscope-article";

    command.callback([arguments, &options] {
        options.device = arguments->hardware.device;
        const auto application = startQtOffScreen();
        runJobInTerminal(
            "Reproducing",
            [&](Job job) {
                job.threads = tableHardware(arguments->hardware).threads;
                reproduceArticle(options, job, [&](const Finding& finding) {
                    saveFigures(finding, options.folder);
                    std::cout << finding.title << ": " << finding.verdict << '\n' << std::flush;
                });
            },
            "the finished runs are kept, and the same command goes on from them");
    });
}

} // namespace

void addReproduceCommand(CLI::App& app) {
    CLI::App& papers = *app.add_subcommand("reproduce", "Repeat a paper's experiments")->require_subcommand(1);
    addCvaeArticle(papers);
    addCganPaper(papers);
}

} // namespace fuzzyscope
