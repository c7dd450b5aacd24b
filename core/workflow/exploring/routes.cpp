#include "core/workflow/exploring/routes.h"

#include "core/data/id_finder.h"
#include "core/exploring/phrase.h"
#include "core/project/project_file.h"
#include "core/workflow/prediction.h"
#include "core/workflow/term_edits.h"

namespace fuzzyscope {

namespace {

Route parseRoute(const std::string& text, const Labelling& labelling) {
    Phrase phrase(text, {"from", "to", "via", "avoiding", "keeping", "through"});
    const auto takePlace = [&] {
        if (!phrase.take("sample"))
            return Waypoint::ofTerm(phrase.takeTerm(labelling.vocabulary));
        return Waypoint::ofSample(sampleCalled(phrase.takeName(), *labelling.catalogue));
    };
    const auto require = [&](const char* keyword) {
        if (!phrase.take(keyword))
            phrase.fail(concat('\'', keyword, '\''));
    };
    if (!phrase.take("from"))
        throw Error("there is no saved route '", text, "'; a new one is written as 'from 9 to 4, avoiding loop'");
    Route route{{takePlace()}};
    const auto takeDetours = [&](std::ptrdiff_t beforeEnd) {
        while (phrase.take("via"))
            route.waypoints.insert(route.waypoints.end() - beforeEnd, takePlace());
    };
    takeDetours(0);
    require("to");
    route.waypoints.push_back(takePlace());
    takeDetours(1);

    if (phrase.take("through")) {
        require("samples");
        route.guide = Guide();
    } else if (phrase.take("avoiding")) {
        route.guide = Guide{Guide::Kind::Avoid, phrase.takeTerm(labelling.vocabulary)};
    } else if (phrase.take("keeping")) {
        require("to");
        route.guide = Guide{Guide::Kind::KeepTo, phrase.takeTerm(labelling.vocabulary)};
    }
    if (!phrase.isOver())
        phrase.fail("the end of the route");
    if (route.guide && route.waypoints.size() > 2)
        throw Error("a route either goes via places, or finds its own way");
    return route;
}

} // namespace

SavedRoutes savedRoutesOf(const std::filesystem::path& project) {
    Database database = openProjectFile(project);
    return readRoutes(database);
}

std::string saveRoute(const std::filesystem::path& project, const std::string& name,
                      const std::optional<SavedRoute>& saved) {
    const std::string clean = cleanName(name);
    Database database = openProjectFile(project);
    bool wasThere = false;
    database.write([&] {
        wasThere = readRoutes(database).contains(clean);
        if (!saved && !wasThere)
            throw Error("there is no saved route '", clean, "'");
        writeRoute(database, clean, saved);
    });
    return concat(!saved ? "Deleted" : wasThere ? "Replaced" : "Saved", " the route ", clean, '.');
}

SavedRoute restored(SavedRoute saved, const ProjectState& project) {
    requireModel(project);
    const Vocabulary& vocabulary = project.labelling->vocabulary;
    const LatentMap& map = project.model->map;
    const auto update = [&](int& term) {
        term = term < vocabulary.termCount() ? vocabulary.successorOf(term) : noTerm;
        if (term == noTerm)
            throw Error("one of the route's terms has been deleted");
        if (!map.terms.has(term))
            throw Error("the model has yet to learn '", vocabulary.terms[term].name, "'; train it first");
    };
    for (Waypoint& waypoint : saved.route.waypoints)
        if (waypoint.kind == Waypoint::Kind::Term)
            update(waypoint.index);
    if (saved.route.guide && saved.route.guide->kind != Guide::Kind::Samples)
        update(saved.route.guide->term);
    if (!saved.plane.fits(map.terms))
        throw Error("the route was saved on a plane that this model does not have");
    if (!saved.route.isOn(map))
        throw Error("the model has yet to place one of the route's samples; train it first");
    return saved;
}

SavedRoute routeCalled(const std::string& text, const ProjectState& project) {
    const SavedRoutes routes = savedRoutesOf(project.path);
    return restored(routes.contains(text) ? routes.at(text) : SavedRoute{parseRoute(text, *project.labelling)},
                    project);
}

std::string describeRoute(const Route& route, const Labelling& labelling) {
    const auto termName = [&](int term) {
        return term < labelling.vocabulary.termCount() ? labelling.vocabulary.terms[term].name : "a term";
    };
    const auto placeName = [&](const Waypoint& place) {
        if (place.kind == Waypoint::Kind::Term)
            return termName(place.index);
        return place.kind == Waypoint::Kind::Sample && place.index < labelling.catalogue->count()
                   ? labelling.catalogue->nameOf(place.index)
                   : "a spot";
    };
    std::string text = concat("from ", placeName(route.waypoints.front()), " to ", placeName(route.waypoints.back()));
    if (!route.guide)
        return text + (route.waypoints.size() > 2 ? ", via " + counted(countOf(route.waypoints) - 2, "waypoint") : "");
    if (route.guide->kind == Guide::Kind::Samples)
        return text + ", through samples";
    return concat(text, route.guide->kind == Guide::Kind::Avoid ? ", avoiding " : ", keeping to ",
                  termName(route.guide->term));
}

} // namespace fuzzyscope
