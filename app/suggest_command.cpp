#include "app/commands.h"
#include "app/number_option.h"
#include "app/terminal_progress.h"
#include "core/data/csv.h"
#include "core/workflow/project.h"

#include <iostream>

namespace fuzzyscope {

namespace {

std::vector<Hint> hintsToPrint(const ProjectState& project, int count, bool disputed) {
    const Questions questions = chooseQuestions(project, spreadInTerminal(project), disputed ? 0 : count);
    if (!disputed)
        return questions.hints;
    std::vector<Hint> hints;
    for (const Dispute& dispute : std::span(questions.disputes).first(std::min(count, countOf(questions.disputes))))
        hints.push_back({dispute.sample, Reason::Disputed, dispute.rival});
    return hints;
}

} // namespace

void addSuggestCommand(CLI::App& app) {
    struct Arguments {
        std::string project;
        int count = 10;
        bool disputed = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("suggest", "Print the samples that are most worth labelling next, as CSV");
    command.add_option("PROJECT", arguments->project)->required();
    addNumber(command, "--count", arguments->count, 1, maxSamples, "How many. Default: 10");
    command.add_flag("--disputed", arguments->disputed, "List given labels instead, the most likely wrong first");
    command.callback([arguments] {
        const Project project(arguments->project);
        const std::vector<Hint> hints = hintsToPrint(project.state(), arguments->count, arguments->disputed);
        const std::vector<Term>& terms = project.state().labelling->vocabulary.terms;
        std::cout << "id,suggestion,reason\n";
        for (const Hint& hint : hints)
            std::cout << csvCell(project.state().origin->catalogue.idOf(hint.sample)) << ','
                      << (hint.suggestion == noTerm ? "" : csvCell(terms[hint.suggestion].name)) << ','
                      << nameOf(hint.reason) << '\n';
    });
}

} // namespace fuzzyscope
