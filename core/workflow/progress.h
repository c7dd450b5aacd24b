#pragma once

#include <functional>
#include <optional>
#include <string>

namespace fuzzyscope {

struct Progress {
    double fraction = 0;
    /// Of this run. Both are 0 for work other than training.
    double epoch = 0;
    int epochs = 0;
    std::optional<double> secondsLeft;
    /// The latest that was measured.
    std::optional<double> heldOutAccuracy;
    /// What work other than training is.
    const char* chore = "Getting ready";

    std::string text() const;
};

using OnProgress = std::function<void(const Progress&)>;

/// Shows a share of the work, with the time that is left, for calls that may come from several threads at once.
std::function<void(double)> progressOfChore(const char* chore, const OnProgress& progressed);

} // namespace fuzzyscope
