#include "app/commands.h"
#include "app/number_option.h"
#include "app/terminal_progress.h"
#include "core/data/csv.h"
#include "core/workflow/label_edits.h"
#include "core/workflow/project.h"
#include "core/workflow/scorecard.h"

#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>

namespace fuzzyscope {

namespace {

nlohmann::ordered_json accuracyToJson(const Accuracy& accuracy) {
    nlohmann::ordered_json json{{"audit", nullptr}, {"truth", nullptr}};
    if (const Estimate& audit = accuracy.audit; audit.total > 0)
        json["audit"] = {{"right", audit.right},
                         {"total", audit.total},
                         {"accuracy", audit.share()},
                         {"low", audit.low()},
                         {"high", audit.high()}};
    if (accuracy.truth)
        json["truth"] = *accuracy.truth;
    return json;
}

void printCardAsJson(const Scorecard& card) {
    nlohmann::ordered_json json{{"model", card.model ? accuracyToJson(*card.model) : nullptr},
                                {"spread", accuracyToJson(card.rounds.back().spread)},
                                {"verdict", nameOf(card.verdict)},
                                {"advice", card.advice}};
    for (const Round& round : card.rounds)
        json["rounds"].push_back(
            {{"answered", round.answered}, {"changed", round.changed}, {"spread", accuracyToJson(round.spread)}});
    std::cout << json << '\n';
}

void printCard(const Scorecard& card) {
    std::cout << "answered  changed  spread labels\n" << std::fixed << std::setprecision(1);
    for (const Round& round : card.rounds)
        std::cout << std::setw(8) << round.answered << std::setw(8) << 100 * round.changed << "%  "
                  << round.spread.text() << '\n';
    std::cout << "\nModel: " << (card.model ? card.model->text() : "not trained on any class") << '\n';
    if (const int total = card.rounds.back().spread.audit.total; total > 0)
        std::cout << "The brackets are 95% intervals, from " << total << " audited.\n";
    std::cout << card.advice << '\n';
}

} // namespace

void addAuditCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        std::string file;
        int count = 0;
        bool release = false;
        bool json = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command =
        *app.add_subcommand("audit", "Measure the accuracy on a random sample, and say whether to go on");
    command.add_option("PROJECT", arguments->project)->required();
    CLI::Option* file =
        command.add_option("FILE", arguments->file, "The samples that --count drew, with their classes");
    CLI::Option* json = command.add_flag("--json", arguments->json, "Print the report as JSON");
    CLI::Option* count =
        addNumber(command, "--count", arguments->count, 1, maxSamples, "Draw this many samples, as CSV to fill in")
            ->excludes(file, json);
    command.add_flag("--release", arguments->release, "Turn the audit's answers into labels")
        ->excludes(file, json, count);
    command.callback([arguments] {
        Project project(arguments->project);
        const ProjectState& state = project.state();
        if (arguments->count > 0) {
            std::cout << "id,label,value\n";
            for (const int sample : auditQueue(state.labelling->labels, arguments->count))
                std::cout << csvCell(state.origin->catalogue.idOf(sample)) << ",,\n";
        } else if (arguments->release) {
            std::cout << project.changeLabels(releaseAudit()) << '\n';
        } else {
            if (!arguments->file.empty())
                std::cerr << project.changeLabels(importAudit(arguments->file)) << '\n';
            // A run that was stopped leaves some samples where older weights put them.
            project.settle(TrainRequest().hardwareAtRest(), {});
            if (const std::optional<Scorecard> card = Scorekeeper().score(state, spreadInTerminal(state)))
                (arguments->json ? printCardAsJson : printCard)(*card);
        }
    });
}

} // namespace fuzzyscope
