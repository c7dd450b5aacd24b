#include "ui/models/background.h"

#include "core/base/error.h"
#include <sched.h>

namespace fuzzyscope {

Background::Background(QObject* parent) : QObject(parent) {
    const auto deliver = [this] {
        if (const auto [generation, delivery] = m_ready.take(); delivery && generation == m_generation)
            delivery();
    };
    connect(this, &Background::finished, this, deliver, Qt::QueuedConnection);
}

void Background::request(std::function<Delivery()> work) {
    post([work = std::move(work)](const std::stop_token&) { return work(); });
}

void Background::restart(std::function<Delivery(const std::stop_token&)> work) {
    cancel();
    post(std::move(work));
}

void Background::post(std::function<Delivery(const std::stop_token&)> work) {
    m_worker.dropWaiting();
    m_worker.post([this, generation = m_generation, work = std::move(work)](const std::stop_token& stop) {
        // Otherwise the thread that has just been woken may push the window's off its core.
        const sched_param none{};
        sched_setscheduler(0, SCHED_BATCH, &none); // On Linux this is for one thread.
        try {
            m_ready.put({generation, work(stop)});
        } catch (const std::exception& error) {
            m_ready.put(
                {generation, [this, cause = firstLine(error)] { Q_EMIT failed(QString::fromStdString(cause)); }});
        }
        Q_EMIT finished({});
    });
}

void Background::cancel() {
    m_worker.dropWaiting();
    m_worker.stopRunning();
    ++m_generation;
}

} // namespace fuzzyscope
