#include "ui/models/scene.h"

namespace fuzzyscope {
namespace {

const ProjectState& noProject() {
    static const ProjectState empty{.samples = std::make_shared<SampleSet>(),
                                    .origin = std::make_shared<Origin>(),
                                    .labelling = std::make_shared<Labelling>()};
    return empty;
}

} // namespace

Scene::Scene(QObject* parent) : QObject(parent), m_project(noProject()) {}

void Scene::setProject(const std::optional<ProjectState>& project, const Advice& advice) {
    const ProjectState old = std::exchange(m_project, project ? *project : noProject());
    const Advice oldAdvice = std::exchange(m_advice, advice);
    const bool replaced = old.samples != m_project.samples;
    const bool relabelled = replaced || old.labelling != m_project.labelling;
    const bool remodelled = replaced || old.model != m_project.model;
    const bool respread = relabelled || oldAdvice.spreading != advice.spreading;
    if (respread) {
        // The spreading may be a step behind, so an answer comes before it and a merge is applied to it.
        m_bestClasses = labels().classOf;
        for (int sample = 0; advice.spreading && sample < countOf(m_bestClasses); ++sample)
            if (m_bestClasses[sample] == noTerm)
                m_bestClasses[sample] = vocabulary().successorOf(advice.spreading->spread.classes[sample].term);
    }
    if (m_colouring == Colouring::Predictions && (relabelled || remodelled))
        m_predictions = m_project.predictions();
    if (replaced) {
        m_originals.setProject(m_project);
        m_hidden.clear();
        m_routes = {};
        m_pickingSlot.reset();
        m_inspected.reset();
        m_selection.clear();
        Q_EMIT projectReplaced();
    }
    if (relabelled)
        Q_EMIT labellingChanged();
    if (respread)
        Q_EMIT classesChanged();
    if (remodelled)
        Q_EMIT modelChanged();
    if (replaced || oldAdvice != advice)
        Q_EMIT adviceChanged();
}

void Scene::setColouring(Colouring colouring) {
    m_colouring = colouring;
    m_predictions = colouring == Colouring::Predictions ? m_project.predictions() : std::vector<int>();
    Q_EMIT colouringChanged();
}

const std::vector<int>& Scene::colouredClasses() const {
    if (m_colouring == Colouring::GivenLabels)
        return labels().classOf;
    return m_predictions.empty() ? m_bestClasses : m_predictions;
}

void Scene::setSelection(std::vector<int> samples) {
    if (samples.empty() && m_selection.empty())
        return;
    m_selection = std::move(samples);
    Q_EMIT selectionChanged();
}

bool Scene::isShown(int term) const {
    // A view may still hold a term of the project before.
    const bool isInUse = term == noTerm || (term < vocabulary().termCount() && vocabulary().isInUse(term));
    return isInUse && !m_hidden.contains(term);
}

void Scene::setShown(const std::vector<int>& terms, bool shown) {
    for (const int term : terms) {
        if (shown)
            m_hidden.erase(term);
        else
            m_hidden.insert(term);
    }
    Q_EMIT shownChanged();
}

void Scene::setRoute(int slot, Route route) {
    if (route == m_routes.at(slot))
        return;
    m_routes.at(slot) = std::move(route);
    Q_EMIT routeChanged(slot);
}

void Scene::connectPlaces(int slot, const Waypoint& from, const Waypoint& to) {
    Route route{{from, to}};
    const Route& other = m_routes.at(1 - slot);
    if (hasRoute(1 - slot) && (other == route || other == Route{{to, from}}))
        route.bend(*map());
    setRoute(slot, std::move(route));
}

std::optional<int> Scene::freeSlot() const {
    for (int slot = 0; slot < routeSlots; ++slot)
        if (!hasRoute(slot))
            return slot;
    return std::nullopt;
}

void Scene::setPickingSlot(std::optional<int> slot) {
    const std::optional<int> old = std::exchange(m_pickingSlot, slot);
    if (old == slot)
        return;
    if (old && route(*old).waypoints.size() == 1)
        setRoute(*old, m_routeBeforePicking);
    if (slot)
        m_routeBeforePicking = route(*slot);
    Q_EMIT pickingChanged();
}

void Scene::setInspected(const std::optional<Waypoint>& place) {
    if (std::exchange(m_inspected, place) != place)
        Q_EMIT inspectedChanged();
}

} // namespace fuzzyscope
