#include "app/commands.h"
#include "core/base/error.h"
#include "core/learning/predictor.h"

#include <csignal>
#include <iostream>

namespace {

int run(int argc, char** argv) {
    using namespace fuzzyscope;
    CLI::App app("FuzzyScope turns images into a map with a fuzzy VAE, and fits tables with a fuzzy GAN.",
                 "fuzzyscope");
    app.set_version_flag("--version", "FuzzyScope " FUZZYSCOPE_VERSION " with LibTorch " + torchVersion());
    app.require_subcommand(0, 1);
    for (const auto add : {FUZZYSCOPE_COMMANDS})
        add(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return app.exit(error);
        std::cerr << "fuzzyscope: " << error.what() << " (see --help)\n";
        return 2;
    }
    if (!std::cout.flush())
        throw Error("cannot write to standard output");
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    // A limit on the size of files is then a failed write like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "fuzzyscope: out of memory\n";
    } catch (const std::exception& error) {
        std::cerr << "fuzzyscope: " << fuzzyscope::firstLine(error) << '\n';
    }
    return 1;
}
