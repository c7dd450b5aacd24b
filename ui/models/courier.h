#pragma once

#include "core/workflow/mailbox.h"
#include <QObject>
#include <functional>
#include <vector>

namespace fuzzyscope {

/// Carries calls from any thread to its own, all of them and in their order. They pass through a lock of ours, because
/// the thread sanitizer cannot see Qt's. Declare it before the worker that uses it.
class Courier : public QObject {
    Q_OBJECT

public:
    Courier();

    void send(std::function<void()> call);

Q_SIGNALS:
    void sent(QPrivateSignal);

private:
    Mailbox<std::vector<std::function<void()>>> m_calls;
};

} // namespace fuzzyscope
