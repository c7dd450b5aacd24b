#include "ui/models/background.h"

#include "core/base/error.h"

namespace fuzzyscope {

Background::Background(QObject* parent) : QObject(parent) {
    const auto deliver = [this] {
        if (const auto [generation, delivery] = m_ready.take(); delivery && generation == m_generation)
            delivery();
    };
    connect(this, &Background::finished, this, deliver, Qt::QueuedConnection);
}

void Background::request(std::function<Delivery()> work) {
    m_worker.dropWaiting();
    m_worker.post([this, generation = m_generation, work = std::move(work)](const std::stop_token&) {
        try {
            m_ready.put({generation, work()});
        } catch (const std::exception& error) {
            m_ready.put(
                {generation, [this, cause = firstLine(error)] { Q_EMIT failed(QString::fromStdString(cause)); }});
        }
        Q_EMIT finished({});
    });
}

void Background::cancel() {
    m_worker.dropWaiting();
    ++m_generation;
}

} // namespace fuzzyscope
