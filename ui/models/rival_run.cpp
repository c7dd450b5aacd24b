#include "ui/models/rival_run.h"

#include "core/workflow/project.h"

namespace fuzzyscope {

RivalRun::RivalRun(Scene& main, QObject* parent) : QObject(parent), m_main(main) {
    connect(&main, &Scene::projectReplaced, this, &RivalRun::end);
    connect(&main, &Scene::classesChanged, this, &RivalRun::follow);
    connect(&main, &Scene::lookChanged, this, [this] {
        if (isShown())
            m_scene.lookLike(m_main);
    });
    connect(&m_background, &Background::failed, &main, &Scene::failed);
    for (const auto& [one, other] : {std::pair(&main, &m_scene), std::pair(&m_scene, &main)}) {
        connect(one, &Scene::selectionChanged, this, [this, from = one, to = other] {
            if (isShown() && from->selection() != to->selection())
                to->setSelection(from->selection(), from->isSelectionShown());
        });
        // A spot or a term's centre is another place on each map.
        connect(one, &Scene::inspectedChanged, this, [this, from = one, to = other] {
            if (isShown() && from->inspected() && from->inspected()->kind == Waypoint::Kind::Sample)
                to->setInspected(from->inspected());
        });
    }
}

void RivalRun::compareWith(std::int64_t run) {
    m_background.request(
        [this, project = m_main.project(), run] { return [this, rival = withRun(project, run)] { show(rival); }; });
}

void RivalRun::show(const ProjectState& project) {
    m_model = project.model;
    m_run = project.runInUse;
    follow();
    m_scene.lookLike(m_main);
    m_scene.setSelection(m_main.selection(), true);
    Q_EMIT changed();
}

void RivalRun::end() {
    m_background.cancel();
    m_model.reset();
    m_scene.setProject({});
    Q_EMIT changed();
}

void RivalRun::follow() {
    if (!isShown())
        return;
    ProjectState project = m_main.project();
    project.model = m_model;
    project.runInUse = m_run;
    m_scene.setProject(project, m_main.advice());
}

} // namespace fuzzyscope
