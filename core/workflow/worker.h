#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace fuzzyscope {

/// A thread that runs jobs in their order. Destroying it stops the running job, awaits it, and drops the rest.
class Worker {
public:
    /// A job must not throw.
    using Job = std::function<void(const std::stop_token&)>;

    Worker();
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void post(Job job);
    void dropWaiting();
    void stopRunning();
    bool hasWaiting() const;
    /// Ends the thread now, as destroying it would.
    void shutDown();
    /// Waits until every job that was posted has run.
    void drain();

private:
    void serve(const std::stop_token& quit);

    mutable std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::deque<Job> m_waiting;
    std::stop_source m_running;
    std::jthread m_thread;
};

} // namespace fuzzyscope
