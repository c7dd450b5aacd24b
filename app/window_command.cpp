#include "app/commands.h"
#include "app/gui.h"
#include "core/data/table_samples.h"
#include "core/workflow/sorted_files.h"
#include "ui/window/main_window.h"

namespace fuzzyscope {

void addWindow(CLI::App& app) {
    const auto target = std::make_shared<std::string>();
    app.add_option("FILE", *target,
                   "A project, a folder of images, a NumPy or IDX file or a table, to open in the window");
    app.callback([&app, target] {
        if (!app.get_subcommands().empty())
            return;
        const bool isSample = *target == mnistName || isTableSample(*target);
        if (!target->empty() && !isSample) {
            if (!std::filesystem::exists(*target) && target->find_first_of("./") == std::string::npos)
                throw CLI::ValidationError(concat("'", *target, "' is neither a command nor a file"));
            sortFiles({*target}); // A file that cannot be opened is reported here, where it was typed.
        }
        const auto application = startQt();
        if (!hasDisplay())
            throw Error("there is no display to open the window on; --help lists the commands, which need none");
        MainWindow window;
        if (*target == mnistName)
            window.exploreMnist({});
        else if (isSample)
            window.exploreTable(*target);
        else if (!target->empty())
            window.openFiles({*target});
        runWindow(window);
    });
    app.parse_complete_callback([&app, target] {
        if (!app.get_subcommands().empty() && !target->empty())
            throw CLI::ExtrasError({*target});
    });
}

} // namespace fuzzyscope
