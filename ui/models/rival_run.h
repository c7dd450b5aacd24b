#pragma once

#include "ui/models/scene.h"

namespace fuzzyscope {

/// Another run of a scene's project, to show beside it. It has a scene of its own, which follows the first one's labels
/// and look, and shares its selection and the sample under the pointer.
class RivalRun : public QObject {
    Q_OBJECT

public:
    explicit RivalRun(Scene& main, QObject* parent = nullptr);

    /// Loads it in the background.
    void compareWith(std::int64_t run);
    /// `project` is the main scene's with another run in use.
    void show(const ProjectState& project);
    void end();

    bool isShown() const { return m_model != nullptr; }
    Scene& scene() { return m_scene; }

Q_SIGNALS:
    void changed();

private:
    void follow();

    Scene& m_main;
    Scene m_scene;
    std::shared_ptr<const Model> m_model;
    std::int64_t m_run = 0;
    Background m_background;
};

} // namespace fuzzyscope
