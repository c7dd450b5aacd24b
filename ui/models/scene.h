#pragma once

#include "core/workflow/exploring/preview.h"
#include "core/workflow/snapshot.h"
#include "ui/models/colouring.h"
#include "ui/models/originals.h"
#include "ui/models/routes_in_view.h"
#include "ui/models/shading.h"
#include "ui/models/strangeness_watch.h"
#include <set>

namespace fuzzyscope {

/// What the map draws beside its dots.
struct MapLayers {
    enum class Thumbnails { WhenZoomedIn, Always, Never };

    bool territories = true;
    bool terms = true;
    bool decoded = false;
    Thumbnails thumbnails = Thumbnails::WhenZoomedIn;

    bool operator==(const MapLayers&) const = default;
};

/// What the views of one project share: the project itself and its advice, how the map is turned, coloured and
/// filtered, the routes, the selection and the place being inspected.
class Scene : public QObject {
    Q_OBJECT

public:
    explicit Scene(QObject* parent = nullptr);

    /// Signals only what differs. Another project, or none, also resets the rest of the scene.
    void setProject(const std::optional<ProjectState>& project, const Advice& advice = {});
    /// True while setProject signals. A view whose turn has not come still holds what it took from the old project.
    bool isAnnouncing() const { return m_isAnnouncing; }
    const ProjectState& project() const { return m_project; }
    const Vocabulary& vocabulary() const { return m_project.labelling->vocabulary; }
    const Labels& labels() const { return m_project.labelling->labels; }
    const Advice& advice() const { return m_advice; }
    Originals& originals() const { return m_originals; }
    StrangenessWatch& strangeness() const { return m_strangeness; }

    /// Each sample's given class, or else its spread one, or noTerm.
    const std::vector<int>& bestClasses() const { return m_bestClasses; }
    /// noTerm for a sample with a given class.
    int spreadClassOf(int sample) const { return labels().classOf[sample] == noTerm ? m_bestClasses[sample] : noTerm; }
    /// Empty without a model.
    const std::vector<int>& predictions() const;
    /// Asks for a step. The scene changes when it has landed.
    void edit(const LabelEdit& step) { Q_EMIT editWanted(step); }

    /// Turned to the plane. Null until there is a model.
    const LatentMap* map() const { return m_atlas ? m_atlas->map.get() : nullptr; }
    /// Only while there is a map.
    const Atlas& atlas() const { return *m_atlas; }
    const Plane& plane() const { return m_plane; }
    /// A plane that the model lacks is taken for the first.
    void setPlane(Plane plane);

    /// The moment of the replay that the map shows, if it is not the present.
    std::optional<double> moment() const { return m_moment; }
    void setMoment(std::optional<double> moment);
    /// The map at that moment.
    const LatentMap* drawnMap() const { return m_moment ? &m_pastMap : map(); }

    Colouring colouring() const { return m_colouring; }
    void setColouring(Colouring colouring);
    const Shading& shading() const;
    const MapLayers& layers() const { return m_layers; }
    void setLayers(const MapLayers& layers);

    /// noTerm stands for the samples that have no class. A term that is no longer in use is never shown.
    bool isShown(int term) const;
    void setShown(const std::vector<int>& terms, bool shown);
    /// The samples that the map is limited to, or null.
    const std::shared_ptr<const std::vector<bool>>& filter() const { return m_filter; }
    void setFilter(std::shared_ptr<const std::vector<bool>> filter);
    /// Takes over all that decides how the map looks, but for the moment.
    void lookLike(const Scene& other);

    /// In ascending order.
    const std::vector<int>& selection() const { return m_selection; }
    /// A view that `showsItItself` needs no other to come forward for it.
    void setSelection(std::vector<int> samples, bool showsItItself = false);
    bool isSelectionShown() const { return m_isSelectionShown; }

    RoutesInView& routes() { return m_routes; }
    const RoutesInView& routes() const { return m_routes; }

    const std::optional<Waypoint>& inspected() const { return m_inspected; }
    void setInspected(const std::optional<Waypoint>& place);
    /// The samples nearest to it, once they have been found.
    const std::vector<int>& neighbours() const { return m_neighbours; }
    void setNeighbours(std::vector<int> samples);
    /// Where generated pictures were decoded.
    const std::vector<Spot>& generatedSpots() const { return m_generatedSpots; }
    void setGeneratedSpots(std::vector<Spot> spots);

Q_SIGNALS:
    void projectReplaced();
    void labellingChanged();
    void modelChanged();
    /// Also with the project.
    void architectureChanged();
    /// With the model, or with the plane.
    void mapChanged();
    /// With the map, or with the moment.
    void drawnMapChanged();
    /// bestClasses() has changed, through an answer or through its spreading.
    void classesChanged();
    void adviceChanged();
    void shadingChanged();
    /// The colouring, the layers, the plane, the filter or the hidden terms.
    void lookChanged();
    void selectionChanged();
    void inspectedChanged();
    void marksChanged();
    void editWanted(const fuzzyscope::LabelEdit& step);
    void adviceWanted();
    /// For the status bar, and for the banner.
    void told(const QString& news);
    void failed(const QString& cause);

private:
    void reset();
    void updateBestClasses();
    void updateAtlas();
    void reshade();

    ProjectState m_project;
    Advice m_advice;
    bool m_isAnnouncing = false;
    mutable Originals m_originals;
    mutable StrangenessWatch m_strangeness;
    std::vector<int> m_bestClasses;
    /// Both are worked out when they are first asked for.
    mutable std::optional<std::vector<int>> m_predictions;
    mutable std::optional<Shading> m_shading;

    std::unique_ptr<const Atlas> m_atlas;
    Plane m_plane;
    std::optional<double> m_moment;
    LatentMap m_pastMap;
    Colouring m_colouring;
    MapLayers m_layers;
    std::set<int> m_hidden;
    std::shared_ptr<const std::vector<bool>> m_filter;

    std::vector<int> m_selection;
    bool m_isSelectionShown = false;
    RoutesInView m_routes;
    std::optional<Waypoint> m_inspected;
    std::vector<int> m_neighbours;
    std::vector<Spot> m_generatedSpots;
};

} // namespace fuzzyscope
