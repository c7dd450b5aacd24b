#pragma once

#include "core/workflow/mailbox.h"
#include "core/workflow/worker.h"

#include <QObject>

namespace fuzzyscope {

/// Does a view's slow work off the window's thread. A request replaces any that has not yet begun.
class Background : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;

    explicit Background(QObject* parent = nullptr);

    /// `work` runs on the background thread, and what it returns then runs on this object's.
    void request(std::function<Delivery()> work);
    /// No earlier request will be delivered.
    void cancel();

Q_SIGNALS:
    void failed(const QString& cause);
    void finished(QPrivateSignal);

private:
    int m_generation = 0;
    Mailbox<std::pair<int, Delivery>> m_ready;
    Worker m_worker;
};

} // namespace fuzzyscope
