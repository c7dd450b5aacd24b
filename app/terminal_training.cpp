#include "app/terminal_training.h"

#include "app/interrupt.h"
#include "app/terminal_progress.h"
#include "core/workflow/importing.h"

namespace fuzzyscope {

Run trainInTerminal(Project& project, const TrainRequest& request) {
    Run run;
    runInTerminal([&](const std::stop_token& stop, const RegressionHooks& hooks) {
        run = project.train(request, stop, {.progressed = hooks.progressed});
        if (run.outcome == Outcome::Finished) {
            project.settle(request.hardwareAtRest(), stop, hooks.progressed);
            run = *project.state().currentRun();
        }
    });

    if (run.outcome == Outcome::Diverged)
        throw Error(describeOutcome(run));
    return run;
}

void runJobInTerminal(const char* chore, const std::function<void(const Job&)>& work, const char* afterStop) {
    try {
        runInTerminal([&](const std::stop_token& stop, const RegressionHooks& hooks) {
            work(readingJob(stop, progressOfChore(chore, hooks.progressed)));
        });
    } catch (const Cancelled&) {
        throw Error("stopped; ", afterStop);
    }
}

void runInTerminal(const std::function<void(const std::stop_token&, const RegressionHooks&)>& work) {
    catchInterrupts();
    TerminalProgress terminal;
    std::stop_source stop;
    const auto heedInterrupts = [&] {
        if (wasInterrupted())
            stop.request_stop();
    };
    work(stop.get_token(), {.progressed =
                                [&](const Progress& progress) {
                                    heedInterrupts();
                                    terminal.show(progress);
                                },
                            .waitWhilePaused = heedInterrupts});
}

} // namespace fuzzyscope
