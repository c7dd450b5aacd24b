#include "app/commands.h"
#include "app/number_option.h"
#include "core/data/term_names.h"
#include "core/workflow/project.h"
#include "core/workflow/term_edits.h"

#include <QRegularExpression>
#include <iostream>
#include <numbers>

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
    Ellipse contour;

    int groupIn(const Vocabulary& vocabulary) const { return group ? groupNamed(vocabulary, *group) : anyGroup; }

    int term(const Vocabulary& vocabulary, const std::string& name) const {
        return termNamed(vocabulary, cleanName(name), groupIn(vocabulary));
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
    CLI::App& command = *app.add_subcommand("terms", "Add, rename, recolour, pin, merge or delete terms and groups");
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
        return setImplication(termNamed(known, cleanName(given.first)), given.term(known, given.second), !given.flag);
    })->add_flag("--no", arguments->flag, "End the implication");
    CLI::App& pin =
        *add("pin", "Hold a term's centre, and perhaps its contour, where training must arrange the map around it",
             "TERM", nullptr, [](const TermsArguments& given, auto& known) {
                 Ellipse contour = given.contour;
                 contour.angle *= std::numbers::pi / 180;
                 return pinTerm(given.term(known, given.first), Pin{contour, contour.major > 0});
             });
    Ellipse& contour = arguments->contour;
    addNumber(pin, "--x", contour.centre.x, -Pin::furthest, Pin::furthest, "Of its centre")->required();
    addNumber(pin, "--y", contour.centre.y, -Pin::furthest, Pin::furthest, "Of its centre")->required();
    CLI::Option* major = addNumber(pin, "--major", contour.major, Pin::thinnest, Pin::furthest,
                                   "Half of one axis of its contour at 0.5");
    major->needs(
        addNumber(pin, "--minor", contour.minor, Pin::thinnest, Pin::furthest, "Half of the other")->needs(major));
    addNumber(pin, "--angle", contour.angle, -360.0, 360.0, "From the x axis to the first, in degrees. Default: 0")
        ->needs(major);
    add("unpin", "Let a pinned term go", "TERM", nullptr,
        [](auto& given, auto& known) { return pinTerm(given.term(known, given.first), std::nullopt); });
    add("add-group", "Add an exclusive group", "NAME", nullptr, [](auto& given, auto&) {
        return addGroup(given.first, !given.flag);
    })->add_flag("--tags", arguments->flag, "Its terms are independent tags");
    add("rename-group", "Rename a group", "GROUP", "NAME",
        [](auto& given, auto& known) { return renameGroup(groupNamed(known, given.first), given.second); });
    add("delete-group", "Delete a group with its terms", "GROUP", nullptr,
        [](auto& given, auto& known) { return deleteGroup(groupNamed(known, given.first)); });
}

} // namespace fuzzyscope
