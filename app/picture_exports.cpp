#include "app/choice_option.h"
#include "app/commands.h"
#include "app/gui.h"
#include "app/number_option.h"
#include "core/data/term_names.h"
#include "core/project/project_file.h"
#include "core/workflow/exploring/routes.h"
#include "core/workflow/export/picture_export.h"
#include "core/workflow/project.h"
#include "core/workflow/regression/regression_project.h"
#include "ui/window/figures.h"

#include <iostream>

namespace fuzzyscope {

namespace {

struct FigureArguments {
    FigureRequest request;
    std::filesystem::path file;
    std::string colour = "labels";
    std::vector<std::string> routes;
    std::vector<int> axes;
    std::vector<std::string> separated;
    bool thumbnails = false;
    std::optional<int> run;
    std::optional<int> against;
};

FigureRequest resolved(const FigureArguments& given, const ProjectState& project) {
    FigureRequest request = given.request;
    request.colouring = colouringCalled(given.colour, project);
    request.layers.thumbnails = given.thumbnails ? MapLayers::Thumbnails::Always : MapLayers::Thumbnails::Never;
    if (given.against)
        request.rival = withRun(project, *given.against);
    if (!given.axes.empty())
        request.plane = {given.axes[0] - 1, given.axes[1] - 1};
    for (const std::string& name : given.separated)
        request.plane.separated.push_back(termNamed(project.labelling->vocabulary, name));
    for (const std::string& text : given.routes) {
        const auto [route, plane] = routeCalled(text, project);
        const bool hasSpots = std::ranges::count(route.waypoints, Waypoint::Kind::Spot, &Waypoint::kind) > 0;
        if (hasSpots && plane != request.plane && (!request.plane.isFirst() || !request.routes.empty()))
            throw Error("the route '", text, "' was saved on another plane than the figure's");
        if (hasSpots)
            request.plane = plane;
        request.routes.push_back(route);
    }
    if (project.model && !request.plane.fits(project.model->map.terms))
        throw Error("a plane takes two different axes, or two or more terms that the model has, and more than two term "
                    "dimensions; the model's terms read ",
                    project.model->map.terms.dimensions());
    if (request.rival && !request.plane.fits(request.rival->model->map.terms))
        throw Error("run ", request.rival->runInUse, " does not have that plane");
    return request;
}

void exportFigure(const FigureArguments& given, const std::string& path) {
    const Figure figure = given.request.figure;
    if (countOf(given.routes) > RoutesInView::slotCount || (figure == Figure::Routes && given.routes.empty()))
        throw CLI::ValidationError("--route can be given once or twice, and the figure routes needs it");
    if (figure == Figure::Generated && given.request.expression.empty())
        throw CLI::ValidationError("the figure generated needs --where");
    const auto application = startQtOffScreen();
    if (kindOfProject(path) == ProjectKind::Regression) {
        if (given.run || given.against)
            throw CLI::ValidationError("--run and --against do not apply to a regression project");
        saveFigure(RegressionProject(path).state(), figure, given.file);
    } else {
        const ProjectState project =
            given.run ? withRun(Project(path).state(), *given.run) : withAllPlaced(Project(path).state());
        saveFigure(project, resolved(given, project), given.file);
    }
    std::cout << "Saved " << given.file.string() << '\n';
}

void refuseIdleOptions(const CLI::App& command, Figure figure) {
    using enum Figure;
    const std::vector<std::pair<std::vector<const char*>, std::vector<Figure>>> uses{
        {{"--colour", "--thumbnails", "--decoded", "--no-terms", "--no-background"}, {Map}},
        {{"--axes", "--separate", "--route"}, {Map, Routes}},
        {{"--where", "--seed"}, {Generated}},
        {{"--pictures"}, {Routes, Novel, Generated}},
        {{"--against"}, {Map, Curves}}};
    for (const auto& [names, figures] : uses)
        for (const char* name : names)
            if (command.count(name) > 0 && std::ranges::count(figures, figure) == 0)
                throw CLI::ValidationError(concat(name, " does not apply to the figure ", nameOf(figure)));
}

void addFigureExport(CLI::App& exports, const std::string& project) {
    const auto given = std::make_shared<FigureArguments>();
    FigureRequest& request = given->request;
    CLI::App& command = *exports.add_subcommand("figure", "Save a plot as PNG or PDF");
    addChoice<Figure>(command, "KIND", request.figure, "The last four are for a regression, as curves also is")
        ->required();
    command.add_option("FILE", given->file, "It ends in .png or .pdf")->required();
    command.add_option(
        "--colour", given->colour,
        "labels, given, predictions, doubt, novelty, reconstruction, group:NAME, term:NAME or column:NAME");
    command.add_flag("--thumbnails", given->thumbnails, "Show samples on their dots");
    command.add_flag("--decoded", request.layers.decoded, "Tile the map with decoded pictures");
    command.add_flag("!--no-terms", request.layers.terms, "Leave out the contours and the names");
    command.add_flag("!--no-background", request.layers.territories, "Leave out the winning classes' colours");
    CLI::Option* axes = command.add_option("--axes", given->axes, "Two of the terms' dimensions, from 1")
                            ->delimiter(',')
                            ->expected(2)
                            ->allow_extra_args(false)
                            ->check(CLI::Range(1, maxLatent))
                            ->type_name("X,Y");
    command
        .add_option("--separate", given->separated,
                    "The plane that sets these terms furthest apart. Repeat it for each")
        ->allow_extra_args(false)
        ->excludes(axes)
        ->type_name("TERM");
    command
        .add_option("--route", given->routes,
                    "A saved route's name, or such as 'from 9 to 4, avoiding loop'. Twice for two")
        ->allow_extra_args(false);
    command.add_option("--where", request.expression, "What to generate, such as '4 and loop'")
        ->type_name("EXPRESSION");
    addNumber(command, "--pictures", request.pictures, 2, 256, "Of a strip or a sheet");
    addNumber(command, "--seed", request.seed, std::uint64_t{0}, UINT64_MAX, "Of what is generated. Default: 0");
    addNumber(command, "--run", given->run, 1, INT_MAX, "Default: the one in use");
    addNumber(command, "--against", given->against, 1, INT_MAX, "A second run, for the map or the curves");
    command.callback([given, &project, &command] {
        refuseIdleOptions(command, given->request.figure);
        exportFigure(*given, project);
    });
}

void addFrameExport(CLI::App& exports, const std::string& project) {
    struct Arguments {
        std::string route;
        std::filesystem::path folder;
        int count = picturesPerRoute;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App& command = *exports.add_subcommand("frames", "Save the pictures along a route, each as a file");
    command.add_option("ROUTE", given->route, "A saved route's name, or such as 'from 9 to 4, avoiding loop'")
        ->required();
    command.add_option("FOLDER", given->folder, "New or empty")->required();
    addNumber(command, "--count", given->count, 2, mostGenerated, "Default: 32");
    command.callback([given, &project] {
        const ProjectState state = withAllPlaced(Project(project).state());
        const auto [route, plane] = routeCalled(given->route, state);
        std::cout << exportFrames(state, plane, route, given->count, given->folder) << '\n';
    });
}

} // namespace

void addPictureExports(CLI::App& command, const std::string& project) {
    addFigureExport(command, project);
    addFrameExport(command, project);
}

} // namespace fuzzyscope
