#pragma once

#include "core/workflow/worker.h"
#include "ui/models/courier.h"

#include <QObject>

namespace fuzzyscope {

/// Does a view's slow work off the window's thread. A request replaces any that has not yet begun.
class Background : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;

    explicit Background(QObject* parent = nullptr) : QObject(parent) {}

    /// `work` runs on the background thread, and what it returns then runs on this object's.
    void request(std::function<Delivery()> work);
    /// The same for long work. It cancels every earlier request, and `work` is told when it is itself cancelled.
    void restart(std::function<Delivery(const std::stop_token&)> work);
    /// No earlier request will be delivered.
    void cancel();

Q_SIGNALS:
    void failed(const QString& cause);

private:
    void post(std::function<Delivery(const std::stop_token&)> work);

    int m_generation = 0;
    Courier m_courier;
    Worker m_worker;
};

} // namespace fuzzyscope
