#pragma once

#include <CLI/CLI.hpp>

namespace fuzzyscope {

/// Adds one command with its options and the code that runs it. A failure is thrown: an Error ends with status 1, and
/// a CLI::ParseError with 2.
using CommandAdder = void(CLI::App& app);

// In the order of the help.
#define FUZZYSCOPE_COMMANDS                                                                                            \
    addWindow, addDemoCommand, addNewCommand, addAddCommand, addSetCommand, addSuggestCommand, addLabelCommand,        \
        addTermsCommand, addUndoCommands, addTrainCommand, addUseCommand, addAuditCommand, addPredictCommand,          \
        addFindCommand, addAdoptCommand, addGenerateCommand, addRoutesCommand, addRulesCommand, addCompareCommand,     \
        addReproduceCommand, addExportCommand, addInfoCommand
CommandAdder FUZZYSCOPE_COMMANDS;

/// Adds figure and frames to `export`, whose argument `project` is.
void addPictureExports(CLI::App& command, const std::string& project);

} // namespace fuzzyscope
