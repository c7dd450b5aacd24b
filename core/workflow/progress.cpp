#include "core/workflow/progress.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"

#include <cmath>
#include <iomanip>
#include <memory>
#include <mutex>

namespace fuzzyscope {

std::string Progress::text() const {
    std::string line = epochs == 0 ? chore : concat("Epoch ", std::fixed, std::setprecision(1), epoch, " of ", epochs);
    if (epochs == 0 && secondsLeft)
        line += concat(", ", std::lround(100 * fraction), '%');
    if (heldOutAccuracy)
        line += concat(", held-out accuracy ", std::fixed, std::setprecision(1), 100 * *heldOutAccuracy, '%');
    if (secondsLeft)
        line += *secondsLeft < 100 ? concat(", ", std::ceil(*secondsLeft), " s left")
                                   : concat(", ", std::lround(*secondsLeft / 60), " min left");
    return line;
}

std::function<void(double)> progressOfChore(const char* chore, const OnProgress& progressed) {
    return [=, clock = Stopwatch(), mutex = std::make_shared<std::mutex>()](double fraction) {
        const std::scoped_lock lock(*mutex);
        if (progressed)
            progressed({.fraction = fraction,
                        .secondsLeft = fraction < 0.03
                                           ? std::nullopt
                                           : std::optional(clock.seconds() * std::max(1 - fraction, 0.0) / fraction),
                        .chore = chore});
    };
}

} // namespace fuzzyscope
