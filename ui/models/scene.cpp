#include "ui/models/scene.h"

#include <QScopedValueRollback>
#include <utility>

namespace fuzzyscope {
namespace {

const ProjectState& noProject() {
    static const ProjectState empty{.samples = std::make_shared<SampleSet>(),
                                    .origin = std::make_shared<Origin>(),
                                    .labelling = std::make_shared<Labelling>()};
    return empty;
}

} // namespace

Scene::Scene(QObject* parent) : QObject(parent), m_project(noProject()) {
    connect(&m_strangeness, &StrangenessWatch::changed, this, [this] {
        if (m_colouring.needsStrangeness())
            reshade();
    });
}

void Scene::setProject(const std::optional<ProjectState>& project, const Advice& advice) {
    const ProjectState old = std::exchange(m_project, project ? *project : noProject());
    const Advice oldAdvice = std::exchange(m_advice, advice);
    const bool replaced = old.samples != m_project.samples;
    const bool relabelled = replaced || old.labelling != m_project.labelling;
    const bool remodelled = replaced || old.model != m_project.model;
    const bool respread = relabelled || oldAdvice.spreading != advice.spreading;
    const auto oldLook = std::pair(m_colouring, m_plane);

    const QScopedValueRollback announcing(m_isAnnouncing, true);
    // All is brought up to date before any view hears of it.
    m_strangeness.setProject(m_project);
    if (replaced)
        reset();
    if (relabelled && !m_colouring.isByClass() &&
        std::ranges::count(colouringsOf(m_project), m_colouring, &NamedColouring::colouring) == 0)
        m_colouring = {};
    if (respread)
        updateBestClasses();
    if (relabelled || remodelled)
        m_predictions.reset();
    if (remodelled)
        updateAtlas();
    const bool reshaded = respread || (remodelled && (!old.model || m_colouring.readsTheMap()));
    if (reshaded)
        m_shading.reset();
    if (m_colouring.needsStrangeness())
        m_strangeness.want();

    if (replaced)
        Q_EMIT projectReplaced();
    if (replaced || (old.model && m_project.model &&
                     old.model->checkpoint.architecture != m_project.model->checkpoint.architecture))
        Q_EMIT architectureChanged();
    if (relabelled)
        Q_EMIT labellingChanged();
    if (respread)
        Q_EMIT classesChanged();
    if (remodelled) {
        Q_EMIT modelChanged();
        Q_EMIT mapChanged();
        Q_EMIT drawnMapChanged();
    }
    if (reshaded)
        Q_EMIT shadingChanged();
    if (replaced || oldLook != std::pair(m_colouring, m_plane))
        Q_EMIT lookChanged();
    if (replaced || oldAdvice != advice)
        Q_EMIT adviceChanged();
}

void Scene::reset() {
    m_originals.setProject(m_project);
    m_plane = {};
    m_colouring = {};
    m_hidden.clear();
    m_filter.reset();
    m_routes.clear();
    m_inspected.reset();
    m_selection.clear();
    m_neighbours.clear();
    m_generatedSpots.clear();
}

void Scene::updateBestClasses() {
    // The spreading may be a step behind, so an answer comes before it and a merge is applied to it.
    m_bestClasses = m_advice.spreading ? m_advice.spreading->spread.bestClasses(labels()) : labels().classOf;
    for (int& term : m_bestClasses)
        term = vocabulary().successorOf(term);
}

void Scene::updateAtlas() {
    if (!m_project.model || !m_plane.fits(m_project.model->map.terms))
        m_plane = {};
    m_atlas = m_project.model ? std::make_unique<Atlas>(m_project, m_plane) : nullptr;
    m_moment.reset();
    m_pastMap = {};
    m_routes.setMap(m_atlas ? m_atlas->map : nullptr);
}

const std::vector<int>& Scene::predictions() const {
    if (!m_predictions)
        m_predictions = m_project.predictions();
    return *m_predictions;
}

void Scene::setPlane(Plane plane) {
    if (plane == m_plane)
        return;
    m_plane = std::move(plane);
    updateAtlas();
    Q_EMIT mapChanged();
    Q_EMIT drawnMapChanged();
    Q_EMIT lookChanged();
}

void Scene::setMoment(std::optional<double> moment) {
    if (moment == m_moment)
        return;
    // The replay has only the first plane.
    if (moment)
        setPlane({});
    m_moment = moment;
    m_pastMap = moment ? m_project.model->replay.mapAt(*moment, map()->positions.rows) : LatentMap();
    Q_EMIT drawnMapChanged();
}

const Shading& Scene::shading() const {
    if (!m_shading)
        m_shading = shadingOf(*this);
    return *m_shading;
}

void Scene::reshade() {
    m_shading.reset();
    if (m_colouring.needsStrangeness())
        m_strangeness.want();
    Q_EMIT shadingChanged();
    Q_EMIT lookChanged();
}

void Scene::setColouring(Colouring colouring) {
    if (std::exchange(m_colouring, colouring) != colouring)
        reshade();
}

void Scene::setLayers(const MapLayers& layers) {
    if (std::exchange(m_layers, layers) != layers)
        Q_EMIT lookChanged();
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
    reshade();
}

void Scene::setFilter(std::shared_ptr<const std::vector<bool>> filter) {
    if (filter == m_filter)
        return;
    m_filter = std::move(filter);
    reshade();
}

void Scene::lookLike(const Scene& other) {
    m_colouring = other.m_colouring;
    m_layers = other.m_layers;
    m_hidden = other.m_hidden;
    m_filter = other.m_filter;
    reshade();
    setPlane(other.m_plane);
}

void Scene::setSelection(std::vector<int> samples, bool showsItItself) {
    if (samples == m_selection && (samples.empty() || showsItItself))
        return;
    m_selection = std::move(samples);
    m_isSelectionShown = showsItItself;
    Q_EMIT selectionChanged();
}

void Scene::setInspected(const std::optional<Waypoint>& place) {
    if (std::exchange(m_inspected, place) == place)
        return;
    m_neighbours.clear();
    Q_EMIT inspectedChanged();
}

void Scene::setNeighbours(std::vector<int> samples) {
    m_neighbours = std::move(samples);
    Q_EMIT marksChanged();
}

void Scene::setGeneratedSpots(std::vector<Spot> spots) {
    m_generatedSpots = std::move(spots);
    Q_EMIT marksChanged();
}

} // namespace fuzzyscope
