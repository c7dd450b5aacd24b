#include "app/interrupt.h"

#include <atomic>
#include <csignal>

namespace fuzzyscope {

namespace {

std::atomic<bool> interrupted = false;

} // namespace

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup a hang-up is ignored, and must stay so.
        if (std::signal(signal, [](int) { interrupted = true; }) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
}

bool wasInterrupted() {
    return interrupted;
}

} // namespace fuzzyscope
