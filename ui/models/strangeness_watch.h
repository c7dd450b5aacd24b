#pragma once

#include "core/workflow/exploring/anomalies.h"
#include "ui/models/background.h"
#include "ui/models/courier.h"

namespace fuzzyscope {

/// Measures every sample's novelty and reconstruction error in the background, once a view asks for them.
class StrangenessWatch : public QObject {
    Q_OBJECT

public:
    StrangenessWatch();

    void setProject(const ProjectState& project);
    /// Starts on the present model, unless that has been done or the model is still changing.
    void want();
    /// For a figure, which cannot wait for an event.
    void measureNow();

    /// Null until the first is ready. It may be of an earlier model.
    const std::shared_ptr<const Strangeness>& latest() const { return m_latest; }
    /// What to say while there is none.
    QString excuse() const;

Q_SIGNALS:
    void changed();
    void progressed();

private:
    ProjectState m_project;
    bool m_hasAsked = false;
    std::shared_ptr<const Strangeness> m_latest;
    std::atomic<int> m_percent = 0;
    QString m_failure;
    Courier m_courier;
    Background m_background;
};

} // namespace fuzzyscope
