#include "ui/models/background.h"

#include "core/base/error.h"
#include <sched.h>

namespace fuzzyscope {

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
        Delivery delivery;
        try {
            delivery = work(stop);
        } catch (const std::exception& error) {
            delivery = [this, cause = firstLine(error)] { Q_EMIT failed(QString::fromStdString(cause)); };
        }
        m_courier.send([this, generation, delivery = std::move(delivery)] {
            if (delivery && generation == m_generation)
                delivery();
        });
    });
}

void Background::cancel() {
    m_worker.dropWaiting();
    m_worker.stopRunning();
    ++m_generation;
}

} // namespace fuzzyscope
