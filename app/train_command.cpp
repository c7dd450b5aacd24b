#include "app/choice_option.h"
#include "app/commands.h"
#include "app/run_json.h"
#include "app/terminal_training.h"
#include "app/train_options.h"
#include "core/project/project_file.h"

#include <iostream>

namespace fuzzyscope {

namespace {

struct TrainArguments {
    std::string project;
    TrainRequest request;
    /// Only what `request` does not have.
    RegressionRequest regression;
    bool json = false;
};

void trainOnImages(const TrainArguments& arguments) {
    Project project(arguments.project);
    const Run run = trainInTerminal(project, arguments.request);
    if (!arguments.json) {
        std::cout << describeOutcome(run) << '\n';
        return;
    }
    nlohmann::ordered_json json = runToJson(run);
    const CurvePoint* heldOut = run.id == 0 ? nullptr : latestPoint(project.state().model->curve, true);
    json["held_out_accuracy"] = nullptr;
    if (heldOut != nullptr && heldOut->accuracy)
        json["held_out_accuracy"] = *heldOut->accuracy;
    std::cout << json << '\n';
}

void trainRegression(const TrainArguments& arguments) {
    const TrainRequest& shared = arguments.request;
    RegressionRequest request = arguments.regression;
    request.restart = shared.restart;
    request.preset = shared.preset;
    request.epochs = shared.epochs.value_or(0);
    request.seed = shared.seed;
    request.hardware = tableHardware(shared);
    RegressionProject project(arguments.project);
    FitRun run;
    runInTerminal(
        [&](const std::stop_token& stop, const RegressionHooks& hooks) { run = project.train(request, stop, hooks); });
    const std::string outcome = describeOutcome(run, *project.state().study);
    if (run.outcome == Outcome::Diverged)
        throw Error(outcome);
    std::cout << (arguments.json ? fitRunToJson(run) : outcome) << '\n';
}

} // namespace

void addTrainCommand(CLI::App& app) {
    const auto arguments = std::make_shared<TrainArguments>();
    CLI::App& command = *app.add_subcommand("train", "Train a project's model, going on from its present weights");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_flag("--restart", arguments->request.restart, "Start a new model");
    addTrainOptions(command, arguments->request);
    command.add_flag("--json", arguments->json, "Print the result as JSON");
    CLI::App& tables = *command.add_option_group(tableOptions);
    addChoice<Injection>(tables, "--injection", arguments->regression.injection,
                         "Which networks end in the fuzzy head. Default: both");
    addChoice<Method>(tables, "--model", arguments->regression.method, "Default: the present one, or else cgan");
    addModelOptions(tables, arguments->regression);
    command.callback([arguments, &command] {
        checkUsage(arguments->request);
        const bool isRegression = kindOfProject(arguments->project) == ProjectKind::Regression;
        refuseOptions(command, isRegression ? imageOptions : tableOptions,
                      isRegression ? "a regression project" : "a project of images");
        (isRegression ? trainRegression : trainOnImages)(*arguments);
    });
}

} // namespace fuzzyscope
