#include "app/terminal_progress.h"

#include <iostream>
#include <unistd.h>

namespace fuzzyscope {

namespace {

constexpr const char* clearLine = "\r\033[K";

} // namespace

TerminalProgress::TerminalProgress() : m_redraws(isatty(STDERR_FILENO) == 1) {}

TerminalProgress::~TerminalProgress() {
    if (m_redraws)
        std::cerr << clearLine;
}

void TerminalProgress::show(const Progress& progress) {
    if (m_sinceReport.seconds() < (m_redraws ? 0.2 : 2))
        return;
    m_sinceReport.restart();
    std::cerr << (m_redraws ? clearLine : "") << progress.text() << (m_redraws ? "" : "\n");
}

Spreading spreadInTerminal(const ProjectState& project) {
    TerminalProgress terminal;
    return spreadLabels(project, surveyJob({}, [&](const Progress& progress) { terminal.show(progress); }));
}

} // namespace fuzzyscope
