#include "ui/models/strangeness_watch.h"

#include "core/workflow/importing.h"

namespace fuzzyscope {

StrangenessWatch::StrangenessWatch() {
    connect(&m_background, &Background::failed, this, [this](const QString& cause) {
        m_failure = cause;
        Q_EMIT progressed();
    });
}

void StrangenessWatch::setProject(const ProjectState& project) {
    if (project.model != m_project.model) {
        m_background.cancel();
        m_hasAsked = false;
    }
    if (project.samples != m_project.samples)
        m_latest.reset();
    m_project = project;
}

void StrangenessWatch::want() {
    if (!m_project.model || !m_project.model->settled || m_hasAsked)
        return;
    m_hasAsked = true;
    m_percent = 0;
    m_failure.clear();
    m_background.restart([this, project = m_project](const std::stop_token& stop) {
        const auto report = [this](double fraction) {
            if (const auto percent = static_cast<int>(50 * fraction) * 2; m_percent.exchange(percent) != percent)
                m_courier.send([this] { Q_EMIT progressed(); });
        };
        return [this, measured = std::make_shared<Strangeness>(measureStrangeness(project, readingJob(stop, report)))] {
            m_latest = measured;
            Q_EMIT changed();
        };
    });
}

void StrangenessWatch::measureNow() {
    m_background.cancel();
    m_hasAsked = true;
    m_latest = std::make_shared<Strangeness>(measureStrangeness(m_project, readingJob()));
    Q_EMIT changed();
}

QString StrangenessWatch::excuse() const {
    if (!m_project.model)
        return tr("Train a model first.");
    if (!m_project.model->settled)
        return tr("This is measured when training has ended.");
    return m_failure.isEmpty() ? tr("Measuring every sample: %1%").arg(m_percent.load()) : m_failure;
}

} // namespace fuzzyscope
