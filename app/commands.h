#pragma once

#include <CLI/CLI.hpp>

namespace fuzzyscope {

// Each adds one command with its options and the code that runs it. A failure is thrown: an Error ends with
// status 1, and a CLI::ParseError with 2.
void addWindow(CLI::App& app);
void addDemoCommand(CLI::App& app);
void addNewCommand(CLI::App& app);
void addAddCommand(CLI::App& app);
void addSetCommand(CLI::App& app);
void addLabelCommand(CLI::App& app);
void addSuggestCommand(CLI::App& app);
void addTermsCommand(CLI::App& app);
void addUndoCommands(CLI::App& app);
void addAuditCommand(CLI::App& app);
void addExportCommand(CLI::App& app);
void addTrainCommand(CLI::App& app);
void addUseCommand(CLI::App& app);
void addPredictCommand(CLI::App& app);
void addFindCommand(CLI::App& app);
void addAdoptCommand(CLI::App& app);
void addGenerateCommand(CLI::App& app);
void addRoutesCommand(CLI::App& app);
void addRulesCommand(CLI::App& app);
void addInfoCommand(CLI::App& app);
void addCompareCommand(CLI::App& app);
void addReproduceCommand(CLI::App& app);

/// Adds figure and frames to `export`, whose argument `project` is.
void addPictureExports(CLI::App& command, const std::string& project);

} // namespace fuzzyscope
