// Makes a project of labelled samples, trains it, and prints the model's class for the first few.

#include "core/workflow/importing.h"
#include "core/workflow/project.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace fuzzyscope;
    if (argc != 4) {
        std::cerr << "usage: train_example NEW_PROJECT DATA LABELS\n";
        return 2;
    }
    try {
        createProject(argv[1], {.data = argv[2], .labels = argv[3]});
        Project project(argv[1]);
        const Run run = project.train({.preset = Preset::Fast}, std::stop_token());
        project.settle(run.options.hardware, std::stop_token());
        std::cout << describeOutcome(run) << '\n';

        const ProjectState& state = project.state();
        const std::vector<int> classes = state.predictions();
        for (int sample = 0; sample < std::min(countOf(classes), 5); ++sample)
            if (classes[sample] != noTerm)
                std::cout << state.origin->catalogue.idOf(sample) << ": "
                          << state.labelling->vocabulary.terms[classes[sample]].name << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
