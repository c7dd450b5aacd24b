#pragma once

#include "core/data/label_file.h"
#include "core/workflow/labelling.h"

#include <filesystem>

namespace fuzzyscope {

// The steps that say something about samples.

LabelEdit giveAnswers(std::vector<Answer> answers);
/// Gives `answers` with the term of this name. If there is none, it becomes a class.
LabelEdit giveAnswersNaming(const std::string& name, std::vector<Answer> answers);
/// Replaces a sample's label. A term without a value is masked out.
LabelEdit setLabel(int sample, std::vector<std::optional<float>> targets);
LabelEdit giveLabels(std::vector<LabelRow> rows);
LabelEdit importLabels(const std::filesystem::path& file);
/// The same kind of file, with a class or a skip for the next samples of the audit.
LabelEdit importAudit(const std::filesystem::path& file);
/// Turns the audit's answers into labels, which ends their scoring.
LabelEdit releaseAudit();

} // namespace fuzzyscope
