#include "ui/models/colouring.h"

#include "core/data/term_names.h"
#include "core/workflow/exploring/user_columns.h"
#include "ui/models/look.h"

namespace fuzzyscope {

QString Colouring::meaning() const {
    // In the order of the kinds.
    const std::array meanings{
        QObject::tr("The class that you gave, or paler, the one that spread to it from similar samples."),
        QObject::tr("Only the classes that you gave."),
        QObject::tr("The class in which the model gives it the highest membership."),
        QObject::tr("The runner-up class's membership as a share of the leader's. At 1 they tie."),
        QObject::tr("How unlike it is to the samples that the model knows, in standard deviations. 0 is usual, and a "
                    "new kind mostly lies above 1.5."),
        QObject::tr("How far the model's rebuilt copy is from the sample, in nats."),
        QObject::tr("The term that was given in this group, or paler, the model's."),
        QObject::tr("How far it belongs to this term, from 0 far away to 1 at the term's centre."),
        QObject::tr("Its value in this column of your own.")};
    return meanings.at(static_cast<std::size_t>(kind));
}

std::vector<NamedColouring> colouringsOf(const ProjectState& project) {
    using enum Colouring::Kind;
    std::vector<NamedColouring> all{{{Labels}, QObject::tr("All labels"), "labels"},
                                    {{Given}, QObject::tr("Given labels"), "given"},
                                    {{Predictions}, QObject::tr("Predictions"), "predictions"},
                                    {{Doubt}, QObject::tr("Doubt"), "doubt"},
                                    {{Novelty}, QObject::tr("Novelty"), "novelty"},
                                    {{Reconstruction}, QObject::tr("Reconstruction error"), "reconstruction"}};
    const auto add = [&](Colouring colouring, const QString& title, const char* prefix, const std::string& name) {
        all.push_back({colouring, title.arg(QString::fromStdString(name)), prefix + name});
    };
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    for (int group = 1; group < countOf(vocabulary.groups); ++group)
        if (!vocabulary.termsOf(group).empty())
            add({Group, group}, QObject::tr("Group %1"), "group:", vocabulary.groups[group].name);
    for (int index = 0; const std::string& name : userColumnNames(project))
        add({Column, index++}, QObject::tr("Column %1"), "column:", name);
    for (const int term : inReadingOrder(vocabulary, vocabulary.termsInUse()))
        add({Term, term}, QObject::tr("Membership in %1"), "term:", vocabulary.terms[term].name);
    return all;
}

Colouring colouringCalled(const std::string& key, const ProjectState& project) {
    const std::vector<NamedColouring> all = colouringsOf(project);
    auto found = std::ranges::find(all, key, &NamedColouring::key);
    if (found == all.end())
        found = std::ranges::find(all, nameKey(key), [](const NamedColouring& own) { return nameKey(own.key); });
    if (found != all.end())
        return found->colouring;
    if (const std::vector<Group>& groups = project.labelling->vocabulary.groups;
        !groups.empty() && nameKey(key) == nameKey("group:" + groups[0].name))
        return {};
    throw Error("the project has no '", key,
                "' to colour by; there are labels, given, predictions, doubt, novelty, reconstruction, group:NAME, "
                "term:NAME and column:NAME");
}

} // namespace fuzzyscope
