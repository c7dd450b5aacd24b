#pragma once

#include "core/workflow/project_state.h"
#include <QString>

namespace fuzzyscope {

/// What the dots' colours stand for.
struct Colouring {
    enum class Kind { Labels, Given, Predictions, Doubt, Novelty, Reconstruction, Group, Term, Column };

    Kind kind = Kind::Labels;
    /// Of the group, of the term, or among the user's columns.
    int index = 0;

    bool isByClass() const { return kind <= Kind::Predictions; }
    bool needsStrangeness() const { return kind == Kind::Novelty || kind == Kind::Reconstruction; }
    /// Whether the colours change with every step of training.
    bool readsTheMap() const { return kind > Kind::Given && kind != Kind::Column && !needsStrangeness(); }
    /// For a tooltip.
    QString meaning() const;
    bool operator==(const Colouring&) const = default;
};

struct NamedColouring {
    Colouring colouring;
    QString title;
    /// As a command spells it, such as novelty or term:loop.
    std::string key;

    bool operator==(const NamedColouring&) const = default;
};

/// All that the project can be coloured by.
std::vector<NamedColouring> colouringsOf(const ProjectState& project);

/// Throws, listing the kinds that there are, unless one has this key.
Colouring colouringCalled(const std::string& key, const ProjectState& project);

} // namespace fuzzyscope
