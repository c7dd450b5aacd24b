#pragma once

#include "core/workflow/article/experiments.h"
#include "core/workflow/regression/regression_state.h"
#include "ui/models/scene.h"

namespace fuzzyscope {

class CurvesPanel;

// These draw with the window's own views, and need no display. A file ends in .png or .pdf. Each throws if it cannot be
// written.

enum class Figure { Map, Routes, Curves, Confusion, Accuracy, Novel, Generated, Fit, Head, Compared, Importance };

template <>
struct Names<Figure> {
    static constexpr std::array list{"map",       "routes", "curves", "confusion",  "accuracy",  "novel",
                                     "generated", "fit",    "head",   "comparison", "importance"};
};

/// Each figure takes the parts that apply to it.
struct FigureRequest {
    Figure figure = Figure::Map;
    Colouring colouring;
    MapLayers layers;
    Plane plane;
    /// Two at most.
    std::vector<Route> routes;
    /// The same project with another run in use, to show beside it.
    std::optional<ProjectState> rival;
    std::string expression;
    std::uint64_t seed = 0;
    /// Of a route's strip, or of a sheet.
    std::optional<int> pictures;
};

/// Throws if the figure is not one of this kind of project, or there is nothing to draw it from.
void saveFigure(const ProjectState& project, const FigureRequest& request, const std::filesystem::path& file);
void saveFigure(const RegressionState& project, Figure figure, const std::filesystem::path& file);

/// Saves them at a size for paper, with their key.
void saveCurves(const CurvesPanel& curves, const std::filesystem::path& file);
/// Saves the whole map, and below it the pictures and the memberships along each of its routes.
void saveMapWithStrips(Scene& scene, const std::filesystem::path& file);

/// Saves an experiment's figure in both formats, and returns the PNG file.
std::filesystem::path saveFigures(const Finding& finding, const std::filesystem::path& folder);

} // namespace fuzzyscope
