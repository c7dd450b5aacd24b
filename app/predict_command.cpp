#include "app/commands.h"
#include "app/train_options.h"
#include "core/workflow/new_project.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

void addPredictCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string data;
        TrainRequest request;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("predict", "Print the model's output for each image, as CSV");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_option("DATA", arguments->data, "An IDX file. Default: the project's own samples");
    addHardwareOptions(command, arguments->request);
    command.callback([arguments] {
        const Project project(arguments->project);
        const ProjectState& state = project.state();
        const Hardware hardware = arguments->request.hardware();
        if (arguments->data.empty())
            writePredictions(state, *state.images, hardware, std::cout);
        else
            writePredictions(state, readImagesLike(*state.images, resolveData(arguments->data).images), hardware,
                             std::cout);
    });
}

} // namespace fuzzyscope
