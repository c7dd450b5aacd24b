#include "app/commands.h"
#include "app/run_json.h"
#include "app/terminal_training.h"
#include "app/train_options.h"

#include <iostream>

namespace fuzzyscope {

void addTrainCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        TrainRequest request;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("train", "Train a project's model, going on from its present weights");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_flag("--restart", arguments->request.restart, "Start a new model");
    addTrainOptions(command, arguments->request);
    command.add_flag("--json", arguments->json, "Print the result as JSON");
    command.callback([arguments] {
        checkUsage(arguments->request);
        Project project(arguments->project);
        const Run run = trainInTerminal(project, arguments->request);
        if (!arguments->json) {
            std::cout << describeOutcome(run) << '\n';
            return;
        }
        nlohmann::ordered_json json = runToJson(run);
        const CurvePoint* heldOut = run.id == 0 ? nullptr : latestPoint(project.state().model->curve, true);
        json["held_out_accuracy"] = nullptr;
        if (heldOut != nullptr && heldOut->accuracy)
            json["held_out_accuracy"] = *heldOut->accuracy;
        std::cout << json << '\n';
    });
}

} // namespace fuzzyscope
