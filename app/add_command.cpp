#include "app/commands.h"
#include "app/import_options.h"
#include "app/terminal_training.h"
#include "core/workflow/origin_edits.h"

#include <iostream>

namespace fuzzyscope {

void addAddCommand(CLI::App& app) {
    const auto project = std::make_shared<std::string>();
    const auto source = std::make_shared<DataSource>();
    CLI::App& command = *app.add_subcommand("add", "Add samples to a project, or metadata to its samples");
    command.add_option("PROJECT", *project)->required();
    CLI::Option* data =
        command.add_option("DATA", source->data, "A folder or a file, of the kind that the project has");
    addCompanionOptions(command, *source);
    addReadingOptions(command, source->wishes);
    addLayoutOptions(command, source->wishes.layout.hasHeader, source->wishes.layout.mark);
    for (CLI::Option* option : command.get_options())
        if (option->get_name().starts_with("--") && option->get_name() != "--metadata" &&
            option != command.get_help_ptr())
            option->needs(data);
    command.callback([project, source] {
        if (source->data.empty() && source->metadata.empty())
            throw CLI::RequiredError("DATA or --metadata");
        if (source->data.empty()) {
            std::cout << changeOrigin(Project(*project).state(), joinMetadata(source->metadata)) << '\n';
            return;
        }
        ImportReport report;
        runJobInTerminal("Reading", [&](const Job& job) { report = addData(*project, withSample(*source), job); });
        printReport(report, "`export PROJECT skipped`");
        std::cout << "Added " << counted(report.added, "sample") << ". Now: " << report.summary << '\n';
    });
}

} // namespace fuzzyscope
