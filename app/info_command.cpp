#include "app/commands.h"
#include "app/regression_info.h"
#include "app/run_json.h"
#include "core/data/column_matching.h"
#include "core/project/project_file.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

namespace {

void printJson(const ProjectState& project) {
    using Json = nlohmann::ordered_json;
    const auto& [vocabulary, labels, journal, catalogue] = *project.labelling;
    const SampleSet& samples = *project.samples;
    const ImageShape shape = samples.images.shape;
    const Origin& origin = *project.origin;
    Json json{{"samples", samples.count()},
              {"labelled", labels.labelledCount()},
              {"skipped", origin.catalogue.skipped.size()},
              {"audited", labels.audited.size()},
              {"test_samples", project.testCount},
              {"shape", samples.hasImages()
                            ? Json{{"height", shape.height}, {"width", shape.width}, {"channels", shape.channels}}
                            : Json()},
              {"vector_length", samples.hasVectors() ? Json(samples.vectors.columns) : Json()},
              {"orientation_matters", samples.sameness.orientationMatters},
              {"size_matters", samples.sameness.sizeMatters},
              {"metadata", namesOf(origin.metadata.columns)},
              {"run_in_use", project.model ? Json(project.runInUse) : Json()},
              {"terms", Json::array()},
              {"runs", Json::array()}};
    const std::vector<int> members = labels.memberCounts();
    for (const int term : vocabulary.termsInUse()) {
        Json implied = Json::array();
        for (const int other : vocabulary.terms[term].implies)
            implied.push_back(vocabulary.terms[other].name);
        const Group& group = vocabulary.groups[vocabulary.terms[term].group];
        json["terms"].push_back({{"name", vocabulary.terms[term].name},
                                 {"group", group.name},
                                 {"exclusive", group.exclusive},
                                 {"samples", members[term]},
                                 {"implies", implied}});
    }
    for (const Run& run : project.runs)
        json["runs"].push_back(runToJson(run));
    json["skipped_files"] = Json::array();
    for (const SkippedFile& file : origin.catalogue.skipped)
        json["skipped_files"].push_back({{"id", file.id}, {"reason", file.reason}});
    std::cout << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void printText(const ProjectState& project) {
    const auto& [vocabulary, labels, journal, catalogue] = *project.labelling;
    std::cout << project.summary() << '\n';
    const Origin& origin = *project.origin;
    for (const Source& source : origin.catalogue.sources)
        if (std::error_code error; !source.files.empty())
            std::cout << std::setw(9) << source.count << "  from " << source.path.string()
                      << (is_directory(source.path, error)
                              ? "\n"
                              : ", which has gone; `set PROJECT folder` says where it is\n");
    if (!origin.catalogue.skipped.empty())
        std::cout << std::setw(9) << origin.catalogue.skipped.size()
                  << "  skipped; `export PROJECT skipped` says why\n";
    if (!origin.metadata.columns.empty())
        std::cout << "Metadata: " << someOf(namesOf(origin.metadata.columns)) << '\n';
    if (!origin.orientationMatters)
        std::cout << "Orientation does not matter.\n";
    const std::vector<int> members = labels.memberCounts();
    for (int group = 0; group < countOf(vocabulary.groups); ++group) {
        if (vocabulary.groups[group].deleted)
            continue;
        std::cout << '\n'
                  << vocabulary.groups[group].name
                  << (vocabulary.groups[group].exclusive ? " (exclusive)\n" : " (tags)\n");
        for (const int term : vocabulary.termsOf(group))
            std::cout << std::setw(9) << members[term] << "  " << vocabulary.terms[term].name << '\n';
    }
    std::cout << (project.runs.empty() ? "\nNot trained yet.\n" : "\n");
    for (const Run& run : project.runs)
        std::cout << "Run " << run.id << (run.id == project.runInUse ? " (in use), " : ", ")
                  << nameOf(run.options.preset) << (run.parent == 0 ? "" : concat(", from run ", run.parent)) << ": "
                  << describeOutcome(run) << '\n';
}

} // namespace

void addInfoCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("info", "Print a project's counts, terms or columns, and runs");
    command.add_option("PROJECT", arguments->project)->required();
    command.add_flag("--json", arguments->json, "Print them as JSON");
    command.callback([arguments] {
        if (kindOfProject(arguments->project) == ProjectKind::Regression)
            (arguments->json ? printRegressionAsJson : printRegression)(RegressionProject(arguments->project).state());
        else
            (arguments->json ? printJson : printText)(Project(arguments->project).state());
    });
}

} // namespace fuzzyscope
