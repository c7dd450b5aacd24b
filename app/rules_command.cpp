#include "app/commands.h"
#include "core/data/csv.h"
#include "core/data/id_finder.h"
#include "core/workflow/exploring/preview.h"
#include "core/workflow/prediction.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

namespace {

void printFirings(const ProjectState& project, const std::string& id) {
    requireModel(project);
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    const TermLayer& terms = project.model->map.terms;
    if (TermReader(vocabulary, terms).terms().empty())
        throw Error("the model has learnt no classes, so it has no rules; label some samples and train it");
    if (terms.rules.isEmpty())
        throw Error("the model has no rules; train one with --restart --inference mamdani");
    const std::vector<float> latent =
        inspect(Atlas(project), Waypoint::ofSample(sampleCalled(id, project.origin->catalogue))).latent;
    const std::vector<float> features = terms.rules.featuresOf(latent);
    std::cout << "class,rule,firing,softmax";
    for (int feature = 1; feature <= countOf(features); ++feature)
        std::cout << ",f" << feature << ",f" << feature << "_about,f" << feature << "_degree";
    for (const Firing& firing : TermReader(vocabulary, terms).firings(latent)) {
        std::cout << '\n'
                  << csvCell(vocabulary.terms[vocabulary.successorOf(firing.term())].name) << ','
                  << letterOfRule(firing.rule);
        std::vector<double> numbers{firing.strength, firing.share};
        for (int feature = 0; feature < countOf(features); ++feature)
            numbers.insert(numbers.end(),
                           {features[feature], terms.rules.centres(firing.rule, feature), firing.degrees[feature]});
        for (const double number : numbers)
            std::cout << ',' << numberText(roundedFor(number, 1, 6));
    }
    std::cout << '\n';
}

} // namespace

void addRulesCommand(CLI::App& app) {
    const auto given = std::make_shared<std::pair<std::string, std::string>>();
    CLI::App& command = *app.add_subcommand("rules", "Print which of the Mamdani head's rules fire for a sample");
    command.add_option("PROJECT", given->first)->required();
    command.add_option("ID", given->second)->required();
    command.callback([given] { printFirings(Project(given->first).state(), given->second); });
}

} // namespace fuzzyscope
