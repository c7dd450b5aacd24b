#include "tests/ui/watchdog.h"

#include <QtGlobal>

namespace fuzzyscope::testing {

void Watchdog::begin(const std::string& step) {
    const std::scoped_lock lock(m_mutex);
    m_step = step;
    ++m_count;
    m_begun.notify_all();
}

void Watchdog::watch(std::chrono::milliseconds limit, const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        const int watched = m_count;
        if (!m_begun.wait_for(lock, stop, limit, [&] { return m_count != watched; }) && !stop.stop_requested())
            qFatal("Step %d, '%s', hangs", m_count, m_step.c_str());
    }
}

} // namespace fuzzyscope::testing
