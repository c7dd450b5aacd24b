#include "app/commands.h"
#include "core/data/term_names.h"
#include "core/workflow/project.h"
#include "core/workflow/term_edits.h"

#include <QRegularExpression>

#include <iostream>

namespace fuzzyscope {
namespace {

int groupNamed(const Vocabulary& vocabulary, const std::string& name) {
    const int group = findGroup(vocabulary, cleanName(name));
    if (group == anyGroup)
        throw Error("there is no group '", name, "'");
    return group;
}

struct TermsArguments {
    std::string project;
    std::string first;
    std::string second;
    std::optional<std::string> group;
    bool flag = false;

    int groupIn(const Vocabulary& vocabulary) const { return group ? groupNamed(vocabulary, *group) : anyGroup; }

    int term(const Vocabulary& vocabulary, const std::string& name) const {
        return termIn(vocabulary, name, groupIn(vocabulary));
    }

    static int termIn(const Vocabulary& vocabulary, const std::string& name, int within) {
        const int found = findTerm(vocabulary, cleanName(name), within);
        if (found == noTerm)
            throw Error("there is no term '", name, "'",
                        within == anyGroup ? "" : " in the group " + vocabulary.groups[within].name);
        return found;
    }

    int colour() const {
        if (!QString::fromStdString(second).contains(QRegularExpression("^#?[0-9a-fA-F]{6}\\z")))
            throw CLI::ValidationError(concat("'", second, "' is not a colour such as #44AA99"));
        return std::stoi(second.substr(second.size() - 6), nullptr, 16);
    }
};

} // namespace

void addTermsCommand(CLI::App& app) {
    const auto arguments = std::make_shared<TermsArguments>();
    CLI::App& command = *app.add_subcommand("terms", "Add, rename, recolour, merge or delete terms and groups");
    command.add_option("PROJECT", arguments->project)->required();
    command.require_subcommand(1);
    using Choose = std::function<LabelEdit(const TermsArguments&, const Vocabulary&)>;
    const auto add = [&](const std::string& name, const char* help, const char* first, const char* second,
                         const Choose& choose) {
        CLI::App* action = command.add_subcommand(name, help);
        action->add_option(first, arguments->first)->required();
        if (second != nullptr)
            action->add_option(second, arguments->second)->required();
        if (!name.ends_with("group"))
            action->add_option_function<std::string>(
                "--group", [arguments](const std::string& group) { arguments->group = group; }, "The term's group");
        action->callback([arguments, choose] {
            const LabelEdit edit = [&](Draft& draft) { return choose(*arguments, draft.vocabulary)(draft); };
            std::cout << Project(arguments->project).changeLabels(edit) << '\n';
        });
        return action;
    };

    add("add", "Add a class, or a term of --group", "NAME", nullptr,
        [](auto& given, auto& known) { return addTerm(given.first, std::max(given.groupIn(known), 0)); });
    add("rename", "Rename a term", "TERM", "NAME",
        [](auto& given, auto& known) { return renameTerm(given.term(known, given.first), given.second); });
    add("colour", "Give a term a colour", "TERM", "RRGGBB",
        [](auto& given, auto& known) { return recolourTerm(given.term(known, given.first), given.colour()); });
    add("merge", "Make a term part of another", "TERM", "INTO", [](auto& given, auto& known) {
        return mergeTerm(given.term(known, given.first), given.term(known, given.second));
    });
    add("delete", "Delete a term, and what was said with it", "TERM", nullptr,
        [](auto& given, auto& known) { return deleteTerm(given.term(known, given.first)); });
    add("imply", "Let a class imply a term of another group", "CLASS", "TERM", [](auto& given, auto& known) {
        return setImplication(TermsArguments::termIn(known, given.first, anyGroup), given.term(known, given.second),
                              !given.flag);
    })->add_flag("--no", arguments->flag, "End the implication");
    add("add-group", "Add an exclusive group", "NAME", nullptr, [](auto& given, auto&) {
        return addGroup(given.first, !given.flag);
    })->add_flag("--tags", arguments->flag, "Its terms are independent tags");
    add("rename-group", "Rename a group", "GROUP", "NAME",
        [](auto& given, auto& known) { return renameGroup(groupNamed(known, given.first), given.second); });
    add("delete-group", "Delete a group with its terms", "GROUP", nullptr,
        [](auto& given, auto& known) { return deleteGroup(groupNamed(known, given.first)); });
}

} // namespace fuzzyscope
