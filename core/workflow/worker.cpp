#include "core/workflow/worker.h"

#include <future>

namespace fuzzyscope {

Worker::Worker() : m_thread([this](const std::stop_token& quit) { serve(quit); }) {}

Worker::~Worker() {
    shutDown();
}

void Worker::shutDown() {
    dropWaiting();
    stopRunning();
    m_thread = {};
}

void Worker::post(Job job) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(job));
    m_posted.notify_one();
}

void Worker::dropWaiting() {
    const std::scoped_lock lock(m_mutex);
    m_waiting.clear();
}

void Worker::stopRunning() {
    const std::scoped_lock lock(m_mutex);
    m_running.request_stop();
}

bool Worker::hasWaiting() const {
    const std::scoped_lock lock(m_mutex);
    return !m_waiting.empty();
}

void Worker::serve(const std::stop_token& quit) {
    while (true) {
        std::unique_lock lock(m_mutex);
        if (!m_posted.wait(lock, quit, [&] { return !m_waiting.empty(); }))
            return;
        const Job job = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_running = {};
        const std::stop_token stop = m_running.get_token();
        lock.unlock();
        job(stop);
    }
}

void Worker::drain() {
    const auto reached = std::make_shared<std::promise<void>>();
    post([reached](const std::stop_token&) { reached->set_value(); });
    reached->get_future().wait();
}

} // namespace fuzzyscope
