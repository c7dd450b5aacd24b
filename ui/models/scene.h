#pragma once

#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"
#include "core/workflow/snapshot.h"

#include "ui/models/originals.h"

#include <QObject>

#include <set>

namespace fuzzyscope {

/// What the dots' colours stand for.
enum class Colouring { Labels, GivenLabels, Predictions };

/// What the views of one project share: the project itself, its advice, the hidden terms, the routes, the
/// selection and the place being inspected.
class Scene : public QObject {
    Q_OBJECT

public:
    static constexpr int routeSlots = 2;

    explicit Scene(QObject* parent = nullptr);

    /// Signals only what differs. Another project, or none, also resets the rest of the scene.
    void setProject(const std::optional<ProjectState>& project, const Advice& advice = {});
    const ProjectState& project() const { return m_project; }
    const Vocabulary& vocabulary() const { return m_project.labelling->vocabulary; }
    const Labels& labels() const { return m_project.labelling->labels; }
    /// Null until there is a model.
    const LatentMap* map() const { return m_project.model ? &m_project.model->map : nullptr; }

    Originals& originals() const { return m_originals; }
    const Advice& advice() const { return m_advice; }
    /// Each sample's given class, or else its spread one, or noTerm.
    const std::vector<int>& bestClasses() const { return m_bestClasses; }
    /// noTerm for a sample with a given class.
    int spreadClassOf(int sample) const { return labels().classOf[sample] == noTerm ? m_bestClasses[sample] : noTerm; }
    /// Asks for a step. The scene changes when it has landed.
    void edit(const LabelEdit& step) { Q_EMIT editWanted(step); }

    Colouring colouring() const { return m_colouring; }
    void setColouring(Colouring colouring);
    /// The class that gives each dot its colour.
    const std::vector<int>& colouredClasses() const;

    /// In ascending order.
    const std::vector<int>& selection() const { return m_selection; }
    void setSelection(std::vector<int> samples);

    /// noTerm stands for the samples that have no class. A term that is no longer in use is never shown.
    bool isShown(int term) const;
    void setShown(const std::vector<int>& terms, bool shown);

    /// An unused slot holds a route without waypoints.
    const Route& route(int slot) const { return m_routes.at(slot); }
    bool hasRoute(int slot) const { return map() != nullptr && route(slot).isOn(*map()); }
    void setRoute(int slot, Route route);
    /// Makes a straight route, and bends it if it would hide the other one.
    void connectPlaces(int slot, const Waypoint& from, const Waypoint& to);
    std::optional<int> freeSlot() const;

    /// The slot whose ends the next clicks on the map choose. If picking ends half way, the old route comes back.
    std::optional<int> pickingSlot() const { return m_pickingSlot; }
    void setPickingSlot(std::optional<int> slot);

    const std::optional<Waypoint>& inspected() const { return m_inspected; }
    void setInspected(const std::optional<Waypoint>& place);

Q_SIGNALS:
    void projectReplaced();
    void labellingChanged();
    void modelChanged();
    /// bestClasses() has changed, through an answer or through its spreading.
    void classesChanged();
    void adviceChanged();
    void colouringChanged();
    void selectionChanged();
    void editWanted(const fuzzyscope::LabelEdit& step);
    void adviceWanted();
    void shownChanged();
    void routeChanged(int slot);
    void pickingChanged();
    void inspectedChanged();

private:
    ProjectState m_project;
    Advice m_advice;
    mutable Originals m_originals;
    std::vector<int> m_bestClasses;
    Colouring m_colouring = Colouring::Labels;
    /// Kept only while they colour the map.
    std::vector<int> m_predictions;
    std::vector<int> m_selection;
    std::set<int> m_hidden;
    std::array<Route, routeSlots> m_routes;
    std::optional<int> m_pickingSlot;
    Route m_routeBeforePicking;
    std::optional<Waypoint> m_inspected;
};

} // namespace fuzzyscope
