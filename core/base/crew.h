#pragma once

#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <utility>
#include <vector>

namespace fuzzyscope {

/// Threads that do rounds of numbered jobs, where a job's number always means the same thread. XGBoost needs that: it
/// keeps part of a model in the thread that made it.
class Crew {
public:
    /// The calling thread is one of them.
    explicit Crew(int threads) : m_meeting(threads) {
        m_failures.resize(threads);
        for (int thread = 1; thread < threads; ++thread)
            m_helpers.emplace_back([this, thread] {
                for (m_meeting.arrive_and_wait(); m_work; m_meeting.arrive_and_wait())
                    serve(thread);
            });
    }
    ~Crew() {
        m_work = nullptr;
        m_meeting.arrive_and_wait();
    }
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    /// Calls work(0) to work(jobs - 1), and then throws what any of them threw.
    void run(int jobs, std::function<void(int)> work) {
        m_jobs = jobs;
        m_work = std::move(work);
        m_meeting.arrive_and_wait();
        serve(0);
        for (std::exception_ptr& failure : m_failures)
            if (failure)
                std::rethrow_exception(std::exchange(failure, nullptr));
    }

private:
    void serve(int thread) {
        try {
            for (int job = thread; job < m_jobs; job += static_cast<int>(m_failures.size()))
                m_work(job);
        } catch (...) {
            m_failures[thread] = std::current_exception();
        }
        m_meeting.arrive_and_wait();
    }

    int m_jobs = 0;
    std::function<void(int)> m_work;
    std::vector<std::exception_ptr> m_failures;
    std::barrier<> m_meeting;
    std::vector<std::jthread> m_helpers;
};

} // namespace fuzzyscope
