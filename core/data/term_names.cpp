#include "core/data/term_names.h"

#include <QString>
#include <map>
#include <set>

namespace fuzzyscope {

namespace {

/// Adds the groups that are new, and returns each row's group.
std::vector<int> bindGroups(const std::vector<LabelRow>& rows, Vocabulary& vocabulary) {
    const auto namesNoGroup = [](const LabelRow& row) {
        return row.isTag || (row.group.empty() && !row.label.empty());
    };
    if (std::ranges::any_of(rows, namesNoGroup))
        ensureClassGroup(vocabulary);
    std::map<std::string, int> known;
    for (int group = 0; group < countOf(vocabulary.groups); ++group)
        if (!vocabulary.groups[group].deleted)
            known.emplace(nameKey(vocabulary.groups[group].name), group);

    const int firstOpen = std::max(1, countOf(vocabulary.groups));
    std::map<std::pair<int, int>, std::string> yesOf;
    std::set<int> hasPlainYes;
    std::vector<int> groups;
    for (const LabelRow& row : rows) {
        if (row.group.empty()) {
            groups.push_back(anyGroup);
            continue;
        }
        const auto [entry, isNew] = known.emplace(nameKey(row.group), countOf(vocabulary.groups));
        if (isNew)
            entry->second = vocabulary.addGroup(row.group, true);
        const int group = entry->second;
        // Two yeses for one sample show that a new group holds tags.
        const std::string key = nameKey(row.label);
        if (group >= firstOpen && row.value == 1 &&
            yesOf.emplace(std::pair(row.sample, group), key).first->second != key)
            vocabulary.groups[group].exclusive = false;
        if (row.kind == AnswerKind::Yes)
            hasPlainYes.insert(group);
        groups.push_back(group);
    }
    // So does a file that speaks of each of its terms alone.
    for (int group = firstOpen; group < countOf(vocabulary.groups); ++group)
        if (!hasPlainYes.contains(group))
            vocabulary.groups[group].exclusive = false;
    return groups;
}

/// Numbers in their order, then words in theirs. Named groups come first, so that a row without one finds their terms.
auto creationOrder(const std::pair<int, std::string>& name) {
    bool isNumber = false;
    const qlonglong number = QString::fromStdString(name.second).toLongLong(&isNumber);
    return std::tuple(name.first == anyGroup, name.first, !isNumber, number, nameKey(name.second));
}

} // namespace

std::string nameKey(const std::string& name) {
    const QString text = QString::fromStdString(name).normalized(QString::NormalizationForm_C);
    return (text.size() > 1 ? text.normalized(QString::NormalizationForm_KC).toCaseFolded() : text).toStdString();
}

std::vector<Answer> bindToTerms(const std::vector<LabelRow>& rows, Vocabulary& vocabulary) {
    const std::vector<int> groups = bindGroups(rows, vocabulary);
    std::map<std::pair<int, std::string>, int> termOf;
    std::vector<std::pair<int, std::string>> names;
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (!rows[index].label.empty() && termOf.try_emplace({groups[index], rows[index].label}, noTerm).second)
            names.emplace_back(groups[index], rows[index].label);
    std::ranges::stable_sort(names, {}, creationOrder);
    for (const auto& [group, name] : names) {
        const int term = findTerm(vocabulary, name, group);
        termOf[{group, name}] = term != noTerm ? term : vocabulary.addTerm(name, std::max(group, 0));
        if (vocabulary.termCount() > maxTerms)
            throw Error("the labels name more than ", maxTerms, " terms, which is the limit");
    }

    std::vector<Answer> answers;
    answers.reserve(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const LabelRow& row = rows[index];
        const int term = row.label.empty() ? noTerm : termOf[{groups[index], row.label}];
        answers.push_back({row.sample, row.kind, term, row.value});
    }
    return answers;
}

int findTerm(const Vocabulary& vocabulary, const std::string& name, int group) {
    const std::string key = nameKey(name);
    std::vector<int> matches;
    for (const int term : vocabulary.termsInUse()) {
        const int own = vocabulary.terms[term].group;
        if ((group == anyGroup || group == own) && nameKey(vocabulary.terms[term].name) == key) {
            if (own == 0)
                return term;
            matches.push_back(term);
        }
    }
    if (matches.size() > 1)
        throw Error("the label '", name, "' is in several groups; say which in a column named group");
    return matches.empty() ? noTerm : matches[0];
}

void ensureClassGroup(Vocabulary& vocabulary) {
    if (vocabulary.groups.empty() || vocabulary.groups[0].deleted)
        vocabulary.addGroup("class", true);
}

std::map<std::string, int> classesByName(const Vocabulary& vocabulary) {
    std::map<std::string, int> classes;
    for (const int term : vocabulary.classes())
        classes.emplace(nameKey(vocabulary.terms[term].name), term);
    for (const auto name : {&Term::name, &Term::firstName})
        for (const Term& term : vocabulary.terms)
            if (term.group == 0 && term.successor != noTerm)
                classes.emplace(nameKey(term.*name), term.successor);
    return classes;
}

int findGroup(const Vocabulary& vocabulary, const std::string& name) {
    for (int group = 0; group < countOf(vocabulary.groups); ++group)
        if (!vocabulary.groups[group].deleted && nameKey(vocabulary.groups[group].name) == nameKey(name))
            return group;
    return anyGroup;
}

int termNamed(const Vocabulary& vocabulary, const std::string& name, int group) {
    const int found = findTerm(vocabulary, name, group);
    if (found == noTerm)
        throw Error("there is no term '", name, "'",
                    group == anyGroup || group >= countOf(vocabulary.groups)
                        ? ""
                        : " in the group " + vocabulary.groups[group].name);
    return found;
}

} // namespace fuzzyscope
