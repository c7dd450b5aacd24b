#pragma once

#include "core/data/catalogue.h"
#include "core/project/label_store.h"

#include <functional>
#include <memory>

namespace fuzzyscope {

/// The terms and the answers at one revision, with the labels that they come to.
struct Labelling {
    Vocabulary vocabulary;
    Labels labels;
    Journal journal;
    std::shared_ptr<const Catalogue> catalogue;
};

using SharedLabelling = std::shared_ptr<const Labelling>;

/// A step in the making.
struct Draft {
    const Labelling& before;
    Vocabulary vocabulary;
    /// To be added.
    std::vector<Answer> answers;
};

/// Fills a draft in, or throws, and returns what to call the step. label_edits.h has the edits.
using LabelEdit = std::function<std::string(Draft&)>;

enum class TimeTravel { Undo, Redo };

struct LabelChange {
    SharedLabelling labelling;
    /// What to tell the user.
    std::string news;
    /// False if it was only read, after another process made it.
    bool isOwn = true;
};

/// Call it within a transaction. It returns `known` if that is still current, and `known` may be null.
SharedLabelling readLabelling(Database& database, const std::shared_ptr<const Catalogue>& catalogue,
                              SharedLabelling known);

// Each is on disk, whole, when it returns. It builds on what other processes have done since `known`.
LabelChange changeLabels(Database& database, const SharedLabelling& known, const LabelEdit& edit);
LabelChange changeLabels(Database& database, const SharedLabelling& known, TimeTravel direction);

} // namespace fuzzyscope
