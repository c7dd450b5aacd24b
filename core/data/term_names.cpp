#include "core/data/term_names.h"

#include <QString>

#include <map>

namespace fuzzyscope {
namespace {

constexpr int anyGroup = -1;

/// Adds the groups that are new, and returns each row's group.
std::vector<int> bindGroups(const std::vector<LabelRow>& rows, Vocabulary& vocabulary) {
    const auto namesNoGroup = [](const LabelRow& row) { return row.group.empty() && !row.label.empty(); };
    if (vocabulary.groups.empty() && std::ranges::any_of(rows, namesNoGroup))
        vocabulary.addGroup("class", true);
    std::map<std::string, int> known;
    for (int group = 0; group < countOf(vocabulary.groups); ++group)
        known.emplace(nameKey(vocabulary.groups[group].name), group);

    const int firstOpen = std::max(1, countOf(vocabulary.groups));
    std::map<std::pair<int, int>, std::string> yesOf;
    std::vector<int> groups;
    for (const LabelRow& row : rows) {
        if (row.group.empty()) {
            groups.push_back(anyGroup);
            continue;
        }
        const auto [entry, isNew] = known.emplace(nameKey(row.group), countOf(vocabulary.groups));
        const int group = entry->second;
        if (isNew)
            vocabulary.addGroup(row.group, true);
        // Two yeses for one sample show that a new group holds tags.
        const std::string key = nameKey(row.label);
        if (group >= firstOpen && row.value == 1 &&
            yesOf.emplace(std::pair(row.sample, group), key).first->second != key)
            vocabulary.groups[group].exclusive = false;
        groups.push_back(group);
    }
    return groups;
}

int findTerm(const Vocabulary& vocabulary, const std::string& name, int group) {
    const std::string key = nameKey(name);
    std::vector<int> matches;
    for (int term = 0; term < vocabulary.termCount(); ++term) {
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

} // namespace fuzzyscope
