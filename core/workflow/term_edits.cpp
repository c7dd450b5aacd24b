#include "core/workflow/term_edits.h"

#include "core/data/term_names.h"

#include <utility>

namespace fuzzyscope {

namespace {

Term& termInUse(Draft& draft, int term) {
    draft.vocabulary.requireInUse(term);
    return draft.vocabulary.terms[term];
}

std::string vacantTermName(const Vocabulary& vocabulary, const std::string& typed, int group, int owner) {
    std::string name = cleanName(typed);
    if (const int other = findTerm(vocabulary, name, group); other != noTerm && other != owner)
        throw Error("the group '", vocabulary.groups[group].name, "' already has '", vocabulary.terms[other].name,
                    owner == noTerm ? "'" : "'; merge the two to make them one");
    return name;
}

std::string vacantGroupName(const Vocabulary& vocabulary, const std::string& typed, int owner) {
    std::string name = cleanName(typed);
    if (const int other = findGroup(vocabulary, name); other != anyGroup && other != owner)
        throw Error("there already is a group '", vocabulary.groups[other].name, "'");
    return name;
}

} // namespace

std::string cleanName(const std::string& typed) {
    const std::optional<std::string> name = tidyName(typed);
    if (!name || name->empty())
        throw Error(name ? "a name cannot be empty" : "a name cannot hold a control character");
    return *name;
}

LabelEdit addGroup(const std::string& name, bool exclusive) {
    return [=](Draft& draft) {
        ensureClassGroup(draft.vocabulary);
        const std::string clean = vacantGroupName(draft.vocabulary, name, anyGroup);
        draft.vocabulary.addGroup(clean, exclusive);
        return concat("Added the group ", clean, '.');
    };
}

LabelEdit renameGroup(int group, const std::string& name) {
    return [=](Draft& draft) {
        std::string& own = draft.vocabulary.groups[group].name;
        const std::string old = std::exchange(own, vacantGroupName(draft.vocabulary, name, group));
        return concat("Renamed the group ", old, " to ", own, '.');
    };
}

LabelEdit deleteGroup(int group) {
    return [=](Draft& draft) {
        if (group == 0)
            throw Error("the first group holds the classes, and cannot be deleted");
        for (const int term : draft.vocabulary.termsOf(group))
            draft.vocabulary.remove(term);
        draft.vocabulary.groups[group].deleted = true;
        return concat("Deleted the group ", draft.vocabulary.groups[group].name, '.');
    };
}

LabelEdit addTerm(const std::string& name, int group) {
    return [=](Draft& draft) {
        ensureClassGroup(draft.vocabulary);
        if (draft.vocabulary.groups[group].deleted)
            throw Error("the group '", draft.vocabulary.groups[group].name, "' was deleted");
        const std::string clean = vacantTermName(draft.vocabulary, name, group, noTerm);
        draft.vocabulary.addTerm(clean, group);
        return concat("Added ", clean, '.');
    };
}

LabelEdit renameTerm(int term, const std::string& name) {
    return [=](Draft& draft) {
        Term& own = termInUse(draft, term);
        const std::string old = std::exchange(own.name, vacantTermName(draft.vocabulary, name, own.group, term));
        return concat("Renamed ", old, " to ", own.name, '.');
    };
}

LabelEdit recolourTerm(int term, int colour) {
    return [=](Draft& draft) {
        termInUse(draft, term).colour = colour;
        return concat("Recoloured ", draft.vocabulary.terms[term].name, '.');
    };
}

LabelEdit mergeTerm(int term, int into) {
    return [=](Draft& draft) {
        if (termInUse(draft, term).group != termInUse(draft, into).group || term == into)
            throw Error("a term can be merged only into another of its own group");
        draft.vocabulary.merge(term, into, countOf(draft.before.journal.answers));
        return concat("Merged ", draft.vocabulary.terms[term].name, " into ", draft.vocabulary.terms[into].name, '.');
    };
}

LabelEdit deleteTerm(int term) {
    return [=](Draft& draft) {
        std::string news = concat("Deleted ", termInUse(draft, term).name, '.');
        draft.vocabulary.remove(term);
        return news;
    };
}

LabelEdit setImplication(int term, int implied, bool holds) {
    return [=](Draft& draft) {
        if (termInUse(draft, term).group != 0 || termInUse(draft, implied).group == 0)
            throw Error("only a class can imply a term, and that term must be of another group");
        if (holds)
            draft.vocabulary.imply(term, implied);
        else
            std::erase(draft.vocabulary.terms[term].implies, implied);
        return concat(draft.vocabulary.terms[term].name, holds ? " now implies " : " no longer implies ",
                      draft.vocabulary.terms[implied].name, '.');
    };
}

LabelEdit pinTerm(int term, const std::optional<Pin>& pin) {
    return [=](Draft& draft) {
        if (pin && !pin->isSound())
            throw Error("a pin must lie within ", Pin::furthest, " of the map's middle, with half axes from ",
                        Pin::thinnest, " to ", Pin::furthest);
        Term& own = termInUse(draft, term);
        own.pin = pin;
        return concat(pin ? "Pinned " : "Unpinned ", own.name, '.');
    };
}

LabelEdit unpinAll() {
    return [](Draft& draft) {
        const int count = countOf(draft.vocabulary.pins());
        for (Term& term : draft.vocabulary.terms)
            term.pin.reset();
        return concat("Unpinned ", counted(count, "term"), '.');
    };
}

} // namespace fuzzyscope
