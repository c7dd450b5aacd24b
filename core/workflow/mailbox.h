#pragma once

#include <mutex>
#include <utility>

namespace fuzzyscope {

/// One value that threads share. The newest wins, so a slow reader never holds up a writer.
template <typename Value>
class Mailbox {
public:
    template <typename Change>
    void update(const Change& change) {
        const std::scoped_lock lock(m_mutex);
        change(m_value);
    }

    void put(Value value) {
        update([&](Value& held) { std::swap(held, value); });
    }

    Value read() const {
        const std::scoped_lock lock(m_mutex);
        return m_value;
    }

    Value take() {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_value, {});
    }

private:
    mutable std::mutex m_mutex;
    Value m_value{};
};

} // namespace fuzzyscope
