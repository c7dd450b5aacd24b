#include "app/commands.h"
#include "app/import_options.h"
#include "app/train_options.h"
#include "core/workflow/importing.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"

#include "app/number_option.h"
#include "core/project/project_file.h"
#include "core/workflow/regression/regression_project.h"
#include "core/workflow/regression/table_prediction.h"
#include <iostream>

namespace fuzzyscope {

void addPredictCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string data;
        TrainRequest request;
        PredictionOptions table;
        ReadingWishes wishes;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("predict", "Print the model's output for each image or row, as CSV");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_option("DATA", arguments->data, "A folder or a file, as for new. Default: the project's own");
    addHardwareOptions(command, arguments->request);
    CLI::App& images = *command.add_option_group(imageOptions);
    addReadingOptions(images, arguments->wishes);
    addLayoutOptions(images, arguments->wishes.layout.hasHeader, arguments->wishes.layout.mark);
    CLI::App& tables = *command.add_option_group(tableOptions);
    addNumber(tables, "--draws", arguments->table.draws, 1, 10'000, "Add this many draws from each row's distribution");
    addNumber(tables, "--seed", arguments->table.seed, std::uint64_t{0}, UINT64_MAX, "Of the draws. Default: 0");
    command.callback([arguments, &command] {
        if (kindOfProject(arguments->project) == ProjectKind::Regression) {
            refuseOptions(command, imageOptions, "a regression project");
            requireDevice(arguments->request.device);
            arguments->table.data = arguments->data;
            arguments->table.hardware = tableHardware(arguments->request);
            for (const std::string& note :
                 writeTablePredictions(RegressionProject(arguments->project).state(), arguments->table, std::cout))
                std::cerr << "fuzzyscope: " << note << '\n';
            return;
        }
        refuseOptions(command, tableOptions, "a project of images");
        const Project project(arguments->project);
        const ProjectState& state = project.state();
        const Hardware hardware = arguments->request.hardwareAtRest();
        if (arguments->data.empty() && !arguments->wishes.embeddings.empty())
            throw CLI::ValidationError("--embeddings needs DATA; embeddings alone can be given as DATA");
        if (arguments->data.empty())
            return writePredictions(state, *state.samples, state.origin->catalogue, hardware, std::cout);
        requireModel(state);
        const Dataset data = readSource({.data = resolveData(arguments->data).data, .wishes = arguments->wishes},
                                        &state.origin->recipe, readingJob());
        printReport({0, data.catalogue.skipped, data.notes}, nullptr);
        writePredictions(state, data.samples, data.catalogue, hardware, std::cout);
    });
}

} // namespace fuzzyscope
