#include "core/workflow/snapshot.h"

namespace fuzzyscope {

void Snapshot::setProject(std::optional<ProjectState> state) {
    if (!state || !shows(*state))
        advice = {};
    else if (project->labelling->journal.revision >= state->labelling->journal.revision)
        state->labelling = project->labelling;
    project = std::move(state);
}

Snapshot Noticeboard::take() {
    m_unread = false;
    return m_snapshot.read();
}

void Noticeboard::publish(const std::function<void(Snapshot&)>& change) {
    m_snapshot.update(change);
    if (!m_unread.exchange(true))
        m_changed();
}

void Noticeboard::tell(Notice Snapshot::*notice, const std::string& text) {
    publish([&](Snapshot& snapshot) { snapshot.*notice = {text, (snapshot.*notice).serial + 1}; });
}

void Noticeboard::attempt(const std::function<void()>& act) {
    try {
        act();
    } catch (const Cancelled&) {
        // The user asked for it.
    } catch (const std::exception& error) {
        tell(&Snapshot::failure, firstLine(error));
    }
}

} // namespace fuzzyscope
