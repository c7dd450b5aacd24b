#include "app/commands.h"
#include "app/gui.h"
#include "app/terminal_training.h"
#include "app/train_options.h"
#include "core/learning/predictor.h"
#include "core/project/project_file.h"
#include "core/workflow/importing.h"
#include "ui/window/figures.h"
#include "ui/window/main_window.h"

#include <iostream>

namespace fuzzyscope {

namespace {

void demoInTerminal(TrainRequest request) {
    const std::filesystem::path folder = "fuzzyscope-demo";
    const std::filesystem::path path = folder / concat(mnistName, projectSuffix);
    create_directories(folder);
    if (!exists(path))
        createProject(path, resolveData(mnistName));
    Project project(path);
    request.restart = true;
    const Run run = trainInTerminal(project, request);
    std::cout << describeOutcome(run) << '\n';
    if (run.outcome != Outcome::Finished)
        return;

    // A digit's term has the digit's number.
    const Route direct{{Waypoint::ofTerm(9), Waypoint::ofTerm(4)}};
    Route bent = direct;
    bent.bend(project.state().model->map);
    saveFigure(project.state(), {.routes = {direct, bent}}, folder / "map.png");
    saveFigure(project.state(), {.figure = Figure::Routes, .routes = {direct, bent}}, folder / "route.png");
    std::cout << "Saved map.png, route.png and " << path.filename().string() << " in " << folder.string() << '\n';
}

} // namespace

void addDemoCommand(CLI::App& app) {
    const auto request = std::make_shared<TrainRequest>();
    CLI::App& command = *app.add_subcommand("demo", "Train on MNIST in the window, or with no display in the terminal");
    addTrainOptions(command, *request);
    command.callback([request] {
        checkUsage(*request);
        requireDevice(request->device);
        const auto application = startQt();
        if (!hasDisplay())
            return demoInTerminal(*request);
        MainWindow window;
        window.exploreMnist(*request);
        runWindow(window);
    });
}

} // namespace fuzzyscope
