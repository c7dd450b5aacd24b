#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace fuzzyscope::testing {

/// Aborts the program when one step takes too long. It has a thread of its own, since a hung window handles no timer.
class Watchdog {
public:
    explicit Watchdog(std::chrono::milliseconds limit)
        : m_thread([this, limit](const std::stop_token& stop) { watch(limit, stop); }) {}

    void begin(const std::string& step);

private:
    void watch(std::chrono::milliseconds limit, const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_begun;
    std::string m_step;
    int m_count = 0;
    std::jthread m_thread;
};

} // namespace fuzzyscope::testing
