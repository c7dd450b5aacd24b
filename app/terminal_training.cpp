#include "app/terminal_training.h"

#include "app/interrupt.h"
#include "core/base/stopwatch.h"

#include <iostream>
#include <unistd.h>

namespace fuzzyscope {

Run trainInTerminal(Project& project, const TrainRequest& request) {
    catchInterrupts();
    // A terminal gets one line that is redrawn, and a log gets a line now and then.
    const bool redraws = isatty(STDERR_FILENO) == 1;
    const char* const clearLine = redraws ? "\r\033[K" : "";
    std::stop_source stop;
    Stopwatch sinceReport;
    const auto progressed = [&](const Progress& progress) {
        if (wasInterrupted())
            stop.request_stop();
        if (sinceReport.seconds() < (redraws ? 0.2 : 2))
            return;
        sinceReport.restart();
        std::cerr << clearLine << progress.text() << (redraws ? "" : "\n");
    };

    Run run = project.train(request, stop.get_token(), {.progressed = progressed});
    if (run.outcome == Outcome::Finished) {
        project.settle(run.options.hardware, stop.get_token(), progressed);
        run = *project.state().currentRun();
    }
    std::cerr << clearLine;
    if (run.outcome == Outcome::Diverged)
        throw Error(describeOutcome(run));
    return run;
}

} // namespace fuzzyscope
