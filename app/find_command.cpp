#include "app/choice_option.h"
#include "app/commands.h"
#include "app/number_option.h"
#include "app/terminal_training.h"
#include "core/data/csv.h"
#include "core/data/id_finder.h"
#include "core/data/term_names.h"
#include "core/workflow/advice.h"
#include "core/workflow/exploring/search.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

namespace {

struct FindArguments {
    std::string project;
    Query query;
    std::optional<std::string> className;
    std::optional<std::string> near;
    int count = maxSamples;
};

void printFindings(const FindArguments& given, const ProjectState& project, const Job& job) {
    const Catalogue& catalogue = project.origin->catalogue;
    Query query = given.query;
    if (given.className)
        query.inClass = termNamed(project.labelling->vocabulary, *given.className, 0);
    if (given.near) {
        query.order = Order::Nearest;
        query.near = sampleCalled(*given.near, catalogue);
    }
    const Labels& labels = project.labelling->labels;
    const std::vector<int> classes =
        query.needsGuesses() ? spreadClasses(project, job).bestClasses(labels) : labels.classOf;
    const Strangeness strangeness = query.needsStrangeness() ? measureStrangeness(project, job) : Strangeness();
    const Findings findings =
        search(query.needsPlaces() ? withAllPlaced(project) : project, query, given.count, classes, &strangeness);

    const bool isScored = query.order != Order::Natural || !query.where.empty();
    std::string lines = !isScored ? "id\n"
                                  : concat("id,",
                                           query.order == Order::Natural   ? "truth"
                                           : query.order == Order::Nearest ? "distance"
                                                                           : nameOf(query.order),
                                           '\n');
    for (const auto& [sample, score] : findings.ranked)
        lines += csvCell(catalogue.idOf(sample)) + (isScored ? ',' + numberText(score, 5) : "") + '\n';
    std::cout << lines;
}

} // namespace

void addFindCommand(CLI::App& app) {
    const auto given = std::make_shared<FindArguments>();
    Query& query = given->query;
    CLI::App& command =
        *app.add_subcommand("find", "List samples by name, class, label state or fuzzy expression, and rank them");
    command.add_option("PROJECT", given->project)->required();
    command.add_option("--name", query.name, "Part of the id. With * or ?, a pattern for the whole name");
    CLI::Option* where =
        command.add_option("--where", query.where, "Such as '9 and not loop'")->type_name("EXPRESSION");
    addNumber(command, "--at-least", query.atLeast, 0.0, 1.0, "Its truth. Default: half of the highest")->needs(where);
    command.add_option("--class", given->className, "Given or spread")->type_name("NAME");
    addChoice<LabelState>(command, "--state", query.state, "What is known of the class");
    CLI::Option* order = addChoice<Order>(command, "--order", query.order,
                                          "The highest first. Default: natural, by truth or as in the data");
    command.add_option("--near", given->near, "Order them by their distance from this sample")
        ->type_name("ID")
        ->excludes(order);
    addNumber(command, "--count", given->count, 1, maxSamples, "Default: all");
    command.callback([given] {
        if (given->query.order == Order::Nearest)
            throw CLI::ValidationError("for the nearest samples, give --near ID in the place of --order");
        const Project project(given->project);
        runJobInTerminal("Measuring", [&](const Job& job) { printFindings(*given, project.state(), job); });
    });
}

} // namespace fuzzyscope
