#pragma once

#include "core/base/stopwatch.h"
#include "core/workflow/advice.h"

namespace fuzzyscope {

/// Shows progress on standard error while it lives. A terminal gets one line that is redrawn, and a log gets a line now
/// and then.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    void show(const Progress& progress);

private:
    bool m_redraws;
    Stopwatch m_sinceReport;
};

/// Spreads the project's answers, and shows the progress of the survey if there has to be one.
Spreading spreadInTerminal(const ProjectState& project);

} // namespace fuzzyscope
