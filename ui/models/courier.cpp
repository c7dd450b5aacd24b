#include "ui/models/courier.h"

namespace fuzzyscope {

Courier::Courier() {
    const auto deliver = [this] {
        for (const std::function<void()>& call : m_calls.take())
            call();
    };
    connect(this, &Courier::sent, this, deliver, Qt::QueuedConnection);
}

void Courier::send(std::function<void()> call) {
    m_calls.update([&](std::vector<std::function<void()>>& calls) { calls.push_back(std::move(call)); });
    Q_EMIT sent({});
}

} // namespace fuzzyscope
