#pragma once

#include "core/fuzzy/labels.h"
#include "core/project/database.h"

namespace fuzzyscope {

/// One thing that the user did to the labels or the terms, and that is undone as a whole.
struct Step {
    std::int64_t id = 0;
    std::string description;
    bool changesTerms = false;
    /// How many answers there are once it is done.
    int answersAfter = 0;
};

/// All that has been said about a project's samples.
struct Journal {
    /// Grows with every step, undo and redo.
    std::int64_t revision = 0;
    /// In their order, without those that were undone.
    std::vector<Answer> answers;
    std::vector<Step> done;
    /// The next to be redone is the last.
    std::vector<Step> undone;
};

std::int64_t readRevision(Database& database);
Journal readJournal(Database& database, int sampleCount, int termCount);

/// Those of step 0 came with the project, and cannot be undone.
void appendAnswers(Database& database, std::span<const Answer> answers, std::int64_t step = 0);
/// Stores a step and adds it to the journal. What was undone can no longer be redone.
void appendStep(Database& database, Journal& journal, const std::string& description, std::span<const Answer> answers,
                const Vocabulary& before, const Vocabulary& after);
/// Undoes a step that is done, or redoes one that is undone.
void toggleStep(Database& database, const Step& step);

} // namespace fuzzyscope
